<script lang="ts">
  import { ask } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import ReplayTable from './ReplayTable.svelte';

  const { gameId }: { gameId: string } = $props();
</script>

{#await ask('replay.open', { gameId }) then reply}
  {#if reply.ok}
    <ReplayTable replay={reply.value} />
  {:else}
    <Page title={t('replay.title')} back={{ label: t('replay.library'), run: () => go('Library') }}>
      <Notice {...reply.refusal} />
    </Page>
  {/if}
{/await}
