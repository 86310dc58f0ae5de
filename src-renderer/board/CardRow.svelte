<!-- @component Cards side by side, overlapping when there are too many for the room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CardId } from '@shared/game/cards';
  import { t } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import HalfCard from '../cards/HalfCard.svelte';
  import { faceOf, type BoardView } from './board-view';
  import { litAmong, type Picks } from './picks';

  interface Props {
    view: BoardView;
    label: string;
    /** Copies that are given together lie in one stack. */
    cards: readonly (CardId | CardId[])[];
    picks?: Picks;
    /** Cards that can be pressed though they are not lit, to hear why not. */
    pressable?: boolean;
    compact?: boolean;
    /** Half cards in two rows. */
    halved?: boolean;
    /** A half card shows its cost, and not its value. */
    priced?: boolean;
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
    halved = false,
    priced = false,
    still,
    under,
  }: Props = $props();
  /** The copy on top is the one that a press means. */
  const stacks = $derived(
    cards.map((entry) => {
      const copies = [entry].flat();
      const chosen = copies.find((card) => picks.chosen?.includes(card));
      return { copies, card: chosen ?? litAmong(picks, copies).at(0) ?? copies[0] };
    }),
  );
</script>

<ul class={{ halved }} aria-label={label}>
  {#each stacks as { card, copies }, index (still ? -1 - index : copies[0])}
    <li>
      {const lit = $derived(picks.cards?.includes(card) ?? false)}
      {const face = $derived(faceOf(view, card))}
      {const enabled = $derived(lit || pressable)}
      <button
        class={['pick', { lit, stacked: copies.length > 1 }]}
        data-card={card}
        data-cards={copies.join(' ')}
        data-choice={enabled || undefined}
        data-draggable={pressable || undefined}
        aria-disabled={!enabled}
        aria-pressed={enabled ? (picks.chosen?.includes(card) ?? false) : undefined}
        onclick={() => enabled && picks.pickCards?.([card])}
        data-peek={card}
      >
        {#if halved}<HalfCard {...face} {priced} />{:else}<CardFace {...face} {compact} />{/if}
        {#if copies.length > 1}
          {const count = $derived(copies.length)}
          <b class="copies" role="img" aria-label={t('board.copies', { count })}>×{count}</b>
        {/if}
      </button>
      {@render under?.(card, index)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    align-items: start;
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
  .stacked > :global(.card) {
    box-shadow:
      inset 0 0 0 1px #6d6188,
      0.08rem -0.08rem 0 #17121f,
      0.16rem -0.16rem 0 var(--hue);
  }
  /* On the left, which shows however much the cards overlap. */
  .copies {
    position: absolute;
    top: 42%;
    left: 0;
    padding: 0 0.25em;
    border-radius: 0 1em 1em 0;
    background: #17121f;
    color: #fff;
    font-size: max(12px, 0.95rem);
    line-height: 1.2;
  }
  .halved {
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .halved li {
    flex: 0 0 calc((100% + 0.3rem) / var(--columns) - 0.31rem);
  }
  .halved button {
    width: 100%;
  }
  .halved .copies {
    inset: 1px 1px auto auto;
    padding: 0 0.1em;
    border-radius: 0 0.2rem;
    font-size: max(12px, 0.75rem);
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
  .halved button[data-choice][aria-pressed='true'] {
    --tick-top: -0.5rem;
    z-index: 2;
    translate: none;
  }
  /* Clear of the number on the left, unless the count of copies has this corner. */
  .halved button[data-choice][aria-pressed='true']:not(.stacked) {
    --tick-right: 0.1rem;
  }
</style>
