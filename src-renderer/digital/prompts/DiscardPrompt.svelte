<script lang="ts">
  import type { CardId } from '@shared/game/cards';
  import type { TaskOf } from '@shared/play/digital/position';
  import { msg } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import Button from '../../ui/Button.svelte';
  import { toggled } from '../../ui/toggled';
  import { offerPicks, useSession } from '../session.svelte';
  import Prompt from './Prompt.svelte';

  const { task }: { task: TaskOf<'discardDown'> } = $props();
  const session = useSession();
  const hand = $derived(session.seatView?.hand ?? []);
  const extra = $derived(hand.length - task.keep);
  const cause = $derived(task.card === null ? msg('prompt.discard.handLimit') : session.cardName(task.card));
  let chosen = $state.raw<CardId[]>([]);

  offerPicks(() => ({
    cards: hand,
    chosen,
    pickCards: ([card]) => (chosen = toggled(chosen, card).slice(-extra)),
  }));
</script>

<Prompt title={msg('prompt.discard.title', { cause, keep: task.keep })} stage={chosen.length === extra}>
  {#snippet note()}
    <span class="soft" role="status">{t('prompt.discard.progress', { extra, chosen: chosen.length })}</span>
  {/snippet}
  {#snippet buttons()}
    <Button
      look="primary"
      data-primary
      disabled={chosen.length !== extra}
      onclick={() => session.play({ type: 'discardDown', cards: chosen })}
    >
      {t('prompt.discard.confirm', { count: extra })}
    </Button>
    {#if session.screen.canUndo}
      <Button look="quiet" key="Escape" onclick={() => session.undo()}>{t('digital.keepPlaying')}</Button>
    {/if}
  {/snippet}
</Prompt>
