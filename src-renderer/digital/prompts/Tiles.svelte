<!-- @component Small cards to choose among. They shrink when there are many. -->
<script lang="ts">
  import type { CardId } from '@shared/game/cards';
  import CardTile from '../../cards/CardTile.svelte';
  import { useSession } from '../session.svelte';

  interface Props {
    label: string;
    cards: readonly CardId[];
    /** Left out where a press goes on at once. The focus then starts here. */
    chosen?: readonly CardId[];
    onpick: (card: CardId) => void;
  }

  const { label, cards, chosen, onpick }: Props = $props();
  const session = useSession();
  const MOST_AT_FULL_SIZE = 15;
</script>

<div
  role="group"
  aria-label={label}
  data-first={!chosen || undefined}
  class={{ many: cards.length > MOST_AT_FULL_SIZE }}
>
  {#each cards as card (card)}
    <button
      class="lit"
      data-choice
      aria-pressed={chosen?.includes(card)}
      onclick={() => onpick(card)}
      data-peek={card}
    >
      <CardTile card={session.screen.view.cards[card]} />
    </button>
  {/each}
</div>

<style>
  div {
    --tile-width: 3.1rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.55rem;
  }
  .many {
    --tile-width: 2.4rem;
    gap: 0.5rem;
  }
  button {
    position: relative;
    border-radius: 0.3rem;
  }
  div button.lit:not([aria-pressed='true']) {
    box-shadow: none;
  }
  div:has([aria-pressed='true']) [aria-pressed='false']:not(:hover, :focus-visible) {
    filter: brightness(0.8);
  }
</style>
