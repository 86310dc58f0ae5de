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
    <span class="stack">
      <span class="card" data-card={card} {...tintOf(cards[card])}>{valueOf(card)}</span>
      {#if stack.length > 1}<small>×{stack.length}</small>{/if}
    </span>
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
  button {
    display: flex;
    gap: 0.12rem;
    align-items: center;
    height: 1.8rem;
    padding: 0 0.35rem;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: var(--well);
  }
  b {
    flex: none;
    min-width: 2.1rem;
    margin-right: 0.15rem;
    color: var(--mana);
    font-size: 1.25rem;
    text-align: left;
  }
  .stack {
    display: flex;
    align-items: end;
    min-width: 0;
  }
  .card {
    flex: none;
    width: 1.1rem;
    border: 1px solid #b8a26e;
    border-radius: 0.2rem;
    background: var(--hue);
    color: #fff;
    font-size: 0.92rem;
    font-weight: 700;
    line-height: 1.45rem;
  }
  small {
    margin-right: 0.12rem;
    font-size: max(12px, 0.75rem);
    font-weight: 700;
  }
  .empty {
    font-size: var(--text-xs);
  }
</style>
