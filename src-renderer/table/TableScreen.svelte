<script lang="ts">
  import { attempt } from '../app/ipc';
  import OpenTable from './OpenTable.svelte';

  const { gameId }: { gameId: string } = $props();
</script>

<OpenTable open={() => attempt('digital.open', { gameId })} />
