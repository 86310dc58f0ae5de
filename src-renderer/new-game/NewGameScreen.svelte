<script lang="ts">
  import { attempt } from '../app/ipc';
  import { t } from '../app/text';
  import Page from '../ui/Page.svelte';
  import SetupForm from './SetupForm.svelte';
</script>

<Page title={t('newGame.title')} width="68rem">
  {#await attempt('digital.lastSetup', null) then last}
    {#if last}<SetupForm {last} />{/if}
  {/await}
</Page>
