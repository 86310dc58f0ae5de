<script lang="ts">
  import { kindOf, type Card, type Deck } from '@shared/game/cards';
  import { learnedFaces } from '@shared/play/companion/faces';
  import type { OurCards } from '@shared/play/companion/our-cards';
  import { cardText } from '@shared/text/card-text';
  import { cardName, deckName, kindName } from '@shared/text/names';
  import { matches } from '@shared/text/rulebook/search';
  import { say, t } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import ManaOnlyNote from '../house-rules/ManaOnlyNote.svelte';

  interface Props {
    deck: Deck;
    /** A table's own cards, shown in place of the deck's. */
    ourCards: OurCards | null;
    query: string;
  }

  const { deck, ourCards, query }: Props = $props();
  const cards = $derived<(Card & { copies?: number })[]>(ourCards ? learnedFaces(ourCards) : deck.cards);
  const found = $derived(
    cards.filter((card) =>
      matches(
        query,
        card.name,
        ...[cardName(card), kindName(kindOf(card)), cardText(card, deck.setSizes)].map(say),
      ),
    ),
  );
</script>

{#if found.length > 0}
  <section>
    <h3>{ourCards ? t('houseRules.deck.ourCards') : say(deckName(deck.name))}</h3>
    <ManaOnlyNote {deck} />
    <p class="soft">{t(ourCards ? 'rulebook.cards.learned' : 'rulebook.cards.notOfficial')}</p>
    <ul class="flow">
      {#each found as card (card)}
        <li class="minor centered">
          <CardFace {card} setSizes={deck.setSizes} />
          {#if card.copies}<span class="soft">{t('workshop.copies', { count: card.copies })}</span>{/if}
        </li>
      {/each}
    </ul>
  </section>
{:else}
  <p class="soft">
    {t(cards.length === 0 && ourCards ? 'rulebook.cards.noneLearned' : 'rulebook.cards.noMatch')}
  </p>
{/if}

<style>
  ul {
    --card-width: calc(10.3rem * var(--text-scale));
    gap: 0.7rem;
    margin-top: 0.6rem;
  }
</style>
