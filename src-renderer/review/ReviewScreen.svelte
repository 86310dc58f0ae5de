<script lang="ts">
  import { onDestroy, type ComponentProps } from 'svelte';
  import type { Reply } from '@shared/ipc/call';
  import { ask } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import ReviewTable from './ReviewTable.svelte';

  const { gameId }: { gameId: string } = $props();

  async function open(): Promise<Reply<ComponentProps<typeof ReviewTable>>> {
    const opened = await ask('replay.open', { gameId });
    if (!opened.ok) return opened;
    const replay = opened.value;
    // It opens on a person who lost, if there is one.
    const people = [...replay.players.keys()].filter((seat) => !replay.players[seat].bot);
    const seat = people.find((its) => !replay.result?.winners.includes(its)) ?? people.at(0) ?? 0;
    const progress = await ask('review.start', { gameId, seat });
    return progress.ok ? { ok: true, value: { replay, progress: progress.value } } : progress;
  }

  onDestroy(() => void ask('review.stop', null));
</script>

{#await open() then reply}
  {#if reply.ok}
    <ReviewTable {...reply.value} />
  {:else}
    <Page title={t('review.title')} back={{ label: t('replay.library'), run: () => go('Library') }}>
      <Notice {...reply.refusal} />
    </Page>
  {/if}
{/await}
