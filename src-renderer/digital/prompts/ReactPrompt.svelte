<!-- @component A trick or a spell has been played on the viewer, who may stop it. -->
<script lang="ts">
  import type { TaskOf } from '@shared/play/digital/position';
  import Button from '../../ui/Button.svelte';
  import { distinct } from '../../board/board-view';
  import { picksInWords } from '@shared/play/digital/move-words';
  import { list, msg } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import { offerPicks, useSession } from '../session.svelte';
  import Prompt from './Prompt.svelte';

  const { task }: { task: TaskOf<'react'> } = $props();
  const session = useSession();
  const view = $derived(session.screen.view);
  const reactions = $derived(session.movesOf('react').flatMap(({ reaction }) => reaction ?? []));
  const title = $derived.by(() => {
    const facts = { who: session.nameOf(view.active), card: session.cardName(task.card) };
    const picks = picksInWords(task, view, null);
    return picks.length > 0
      ? msg('prompt.react.onCards', { ...facts, picks: list(picks) })
      : msg('prompt.react.onYou', facts);
  });

  offerPicks(() => ({
    cards: reactions,
    chosen: task.picks,
    pickCards: ([card]) => session.play({ type: 'react', reaction: card }),
  }));
</script>

<Prompt {title} note={reactions.length === 0 ? msg('prompt.react.nothingHeld') : undefined}>
  {#snippet buttons()}
    {#each distinct(view, reactions) as card (card)}
      <Button look="primary" data-primary onclick={() => session.play({ type: 'react', reaction: card })}>
        {t('moves.react', { card: session.cardName(card) })}
      </Button>
    {/each}
    <Button
      data-choice
      data-primary={reactions.length === 0 || undefined}
      onclick={() => session.play({ type: 'react', reaction: null })}
    >
      {t('moves.noReaction')}
    </Button>
  {/snippet}
</Prompt>
