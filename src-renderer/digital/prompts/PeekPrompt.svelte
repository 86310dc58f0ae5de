<!-- @component Cards that only the viewer is shown, to look at or to choose from: another's hand, or the top of the draw pile. -->
<script lang="ts">
  import type { TaskOf } from '@shared/play/digital/position';
  import type { SeatView } from '@shared/play/digital/view';
  import { msg } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import CardRow from '../../board/CardRow.svelte';
  import type { Picks } from '../../board/picks';
  import Button from '../../ui/Button.svelte';
  import { useSession } from '../session.svelte';
  import Prompt from './Prompt.svelte';

  const { view, task }: { view: SeatView; task: TaskOf<'look' | 'pickHeld' | 'scry'> } = $props();
  const session = useSession();
  const place = $derived(task.type === 'scry' ? 'pile' : 'hand');
  const asked = $derived(task.type === 'pickHeld' ? (task.to === null ? 'discard' : 'take') : task.type);
  const who = $derived('owner' in task ? session.nameOf(task.owner) : '');
  const cards = $derived(place === 'pile' ? view.scrying : view.peeking);
  const type = $derived(place === 'pile' ? 'keep' : 'pick');
  const picks: Picks = $derived({
    cards: session.movesOf(type).map(({ card }) => card),
    pickCards: ([card]) => session.play({ type, card }),
  });
</script>

{#snippet goOn()}
  <Button look="primary" data-primary onclick={() => session.play({ type: 'goOn' })}>
    {t('moves.goOn')}
  </Button>
{/snippet}

<Prompt
  title={msg(`prompt.peek.${asked}`, { card: session.cardName(task.card), who })}
  note={msg(`prompt.peek.${place}Note`)}
  buttons={asked === 'look' ? goOn : undefined}
>
  <div data-first><CardRow {view} label={t(`prompt.peek.${place}`, { who })} {cards} {picks} /></div>
</Prompt>

<style>
  div {
    --card-width: 5.6rem;
    width: 100%;
  }
</style>
