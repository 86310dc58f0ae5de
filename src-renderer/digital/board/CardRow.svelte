<!-- @component Cards side by side, overlapping when there are too many for the room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { CardId } from '@shared/cards';

  import CardFace from '../../cards/CardFace.svelte';
  import { faceOf, type BoardView } from './board-view';
  import type { Picks } from './picks';

  interface Props {
    view: BoardView;
    label: string;
    cards: readonly CardId[];
    picks?: Picks;
    /** Cards that can be pressed though they are not lit, to hear why not. */
    pressable?: boolean;
    compact?: boolean;
    /** Cards are rewritten where they lie and not moved, which is quicker when most of them change. */
    still?: boolean;
    under?: Snippet<[CardId, number]>;
  }

  const {
    view,
    label,
    cards,
    picks = {},
    pressable = false,
    compact = false,
    still,
    under,
  }: Props = $props();
</script>

<ul aria-label={label}>
  {#each cards as card, index (still ? -1 - index : card)}
    <li>
      {const lit = $derived(picks.cards?.includes(card) ?? false)}
      {const { card: face, setSizes, manaOnly } = $derived(faceOf(view, card))}
      {const enabled = $derived(lit || pressable)}
      <button
        class={{ lit }}
        data-card={card}
        data-choice={enabled || undefined}
        data-draggable={pressable || undefined}
        aria-disabled={!enabled}
        aria-pressed={enabled ? (picks.chosen?.includes(card) ?? false) : undefined}
        onclick={() => enabled && picks.pickCards?.([card])}
        data-peek={card}
      >
        <CardFace card={face} {setSizes} {manaOnly} {compact} />
      </button>
      {@render under?.(card, index)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    min-width: 0;
  }
  li {
    flex: 0 1 calc(var(--card-width) + 0.55rem);
    min-width: 0;
  }
  li:last-child {
    flex: 0 0 var(--card-width);
  }
  button {
    position: relative;
    display: block;
    border-radius: calc(var(--card-width) * 0.065);
    touch-action: none;
    transition: translate var(--quick);
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  button[data-choice]:hover,
  button:focus-visible {
    z-index: 2;
    translate: 0 -0.25rem;
  }
  button[data-choice][aria-pressed='true'] {
    /* Above the next card's edge, so that the tick shows however much they overlap. */
    --tick-right: calc(100% - 0.9rem);
    --tick-top: -0.8rem;
    translate: 0 -0.6rem;
  }
</style>
