<script lang="ts">
  import { cardText, KIND_NAMES } from '@shared/card-text';
  import { kindOf, type Deck } from '@shared/cards';
  import { matches } from '@shared/rulebook/search';
  import { count } from '@shared/words';
  import CardFace from '../cards/CardFace.svelte';

  const { deck, query }: { deck: Deck; query: string } = $props();
  const found = $derived(
    deck.cards.filter((card) =>
      matches(query, card.name, KIND_NAMES[kindOf(card)], cardText(card, deck.setSizes)),
    ),
  );
</script>

{#if found.length > 0}
  <section>
    <h3>{deck.name}</h3>
    <p class="soft">Not official: the game’s authors have published no card list.</p>
    <ul>
      {#each found as card (card)}
        <li>
          <CardFace {card} setSizes={deck.setSizes} /><span class="soft">
            {count(card.copies, 'copy', 'copies')}
          </span>
        </li>
      {/each}
    </ul>
  </section>
{:else}
  <p class="soft">No card matches.</p>
{/if}

<style>
  h3 {
    color: var(--gold);
  }
  ul {
    --card-width: calc(10.3rem * var(--text-scale));
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
    margin-top: 0.6rem;
  }
  li {
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
