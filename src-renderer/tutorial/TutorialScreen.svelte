<script lang="ts">
  import { attempt } from '../app/ipc';
  import OpenTable from '../table/OpenTable.svelte';
</script>

<OpenTable open={() => attempt('digital.tutorial', null)} />
