<!-- @component A built card beside its steps. Each change is saved at once, like any other. -->
<script lang="ts">
  import type { Card, EffectOf } from '@shared/cards';
  import CardFace from '../cards/CardFace.svelte';
  import StepsEditor from '../cards/steps/StepsEditor.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { OpenDeck } from './open-deck.svelte';

  interface Props {
    open: OpenDeck;
    card: Card;
    built: EffectOf<'built'>;
    onclose: () => void;
  }

  const { open, card, built, onclose }: Props = $props();
</script>

<Dialog title="{card.name}: its steps" width="76rem" height="36rem" {onclose}>
  <div class="both">
    <CardFace {card} setSizes={open.deck.setSizes} />
    <StepsEditor {built} onchange={(effect) => open.changeCard({ effect }, 'steps')} />
  </div>
  {#snippet footer()}<Button look="primary" onclick={onclose}>Done</Button>{/snippet}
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
