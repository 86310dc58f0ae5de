<!-- @component A built card or an attack beside its parts. Each change is saved at once, like any other. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { isSame } from '@shared/data/changes';
  import type { Card } from '@shared/game/cards';
  import type { EffectOf } from '@shared/game/effects/effect';
  import { cardName } from '@shared/text/names';
  import { t } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import PartsEditor from '../cards/parts/PartsEditor.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { OpenDeck } from './open-deck.svelte';

  interface Props {
    open: OpenDeck;
    card: Card;
    built: EffectOf<'built' | 'attack'>;
    onclose: () => void;
  }

  const { open, card, built, onclose }: Props = $props();
  /** How many were made in this dialog. Its Undo goes no further back. */
  let changes = $state(0);

  function change(effect: EffectOf<'built' | 'attack'>): void {
    if (isSame(effect, built)) return;
    open.changeCard({ effect }, JSON.stringify(effect));
    changes++;
  }

  function undo(): void {
    open.undo();
    changes--;
  }
</script>

<Dialog title={t('workshop.parts.title', { card: cardName(card) })} width="76rem" height="40rem" {onclose}>
  <div class="both">
    <CardFace {card} setSizes={open.deck.setSizes} />
    <PartsEditor {built} onchange={change} />
  </div>
  {#snippet footer()}
    <Button look="quiet" icon={Undo2} data-repeats disabled={changes === 0} onclick={undo}>
      {t('common.undo')}
    </Button>
    <Button look="primary" onclick={onclose}>{t('common.done')}</Button>
  {/snippet}
</Dialog>

<style>
  .both {
    --card-width: min(14rem, 22vw);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1.2rem;
    align-items: start;
  }
</style>
