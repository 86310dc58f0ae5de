<!-- @component A pool as its cards and their total. A large one is stacked by value. -->
<script lang="ts">
  import type { CardId } from '@shared/cards';
  import type { Seat } from '@shared/table';
  import { count } from '@shared/words';
  import { tintOf } from '../../cards/look';
  import Prose from '../../ui/Prose.svelte';
  import type { BoardView } from './board-view';
  import PileDialog from './PileDialog.svelte';

  const { view, seat, owner }: { view: BoardView; seat: Seat; owner: string } = $props();
  const MOST_SPREAD = 9;
  const { cards } = $derived(view);
  const { pool: banked, poolTotal: total } = $derived(view.seats[seat]);
  const valueOf = (card: CardId): number => cards[card].value;
  const pool = $derived(banked.toSorted((a, b) => valueOf(b) - valueOf(a)));
  const stacks = $derived(
    pool.length <= MOST_SPREAD
      ? pool.map((card) => [card])
      : [...new Set(pool.map(valueOf))].map((value) => pool.filter((card) => valueOf(card) === value)),
  );
  let browsing = $state(false);
</script>

<button
  data-place="pool-{seat}"
  aria-label="{owner}’s pool: {total} mana in {count(pool.length, 'card')}"
  onclick={() => (browsing = true)}
>
  <b><Prose text="◇{total}" /></b>
  {#each stacks as stack, index (index)}
    {const card = $derived(stack[0])}
    <span class="card" data-card={card} data-hue={tintOf(cards[card])}>{valueOf(card)}</span>{stack.length > 1
      ? `×${stack.length} `
      : ''}
  {:else}
    <span class="soft empty">Empty pool</span>
  {/each}
</button>
{#if browsing}<PileDialog
    {view}
    title="{owner}’s pool"
    cards={pool}
    onclose={() => (browsing = false)}
  />{/if}

<style>
  /* One line of text, which is laid out much faster than a box for each card. */
  button {
    height: 1.8rem;
    padding: 0 0.35rem;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: var(--well);
    contain: strict;
    font-size: 0.92rem;
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 700;
    line-height: 1;
    text-align: left;
    white-space: nowrap;
  }
  b {
    margin-right: 0.3rem;
    color: var(--mana);
    font-size: 1.25rem;
    vertical-align: -0.08em;
  }
  .card {
    margin-right: 0.12rem;
    padding: 0.17rem 0.26rem;
    border: 1px solid #b8a26e;
    border-radius: 0.2rem;
    background: var(--hue);
    color: #fff;
  }
  .empty {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
