<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Reply } from '@shared/ipc/call';
  import type { Frame, Replay } from '@shared/library/replay';
  import { ask } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import ReplayTable from './ReplayTable.svelte';

  const props: { gameId: string } = $props();
  // By the time that this screen closes, its props are already the next one's.
  const gameId = untrack(() => props.gameId);

  async function open(): Promise<Reply<{ replay: Replay; first: Frame }>> {
    const replay = await ask('replay.open', { gameId });
    if (!replay.ok) return replay;
    const first = await ask('replay.frame', { gameId, step: 0, showHands: false });
    return first.ok ? { ok: true, value: { replay: replay.value, first: first.value } } : first;
  }

  onDestroy(() => void ask('replay.close', { gameId }));
</script>

{#await open() then reply}
  {#if reply.ok}
    <ReplayTable {...reply.value} />
  {:else}
    <Page title="Replay" back={{ label: 'Library', run: () => go('Library') }}>
      <Notice {...reply.refusal} />
    </Page>
  {/if}
{/await}
