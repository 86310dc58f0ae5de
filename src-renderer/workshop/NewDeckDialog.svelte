<!-- @component What a new deck starts from. -->
<script lang="ts">
  import { isCollectable, type Deck } from '@shared/game/cards';
  import { STANDARD_DECK } from '@shared/game/standard-deck';
  import { deckSize } from '@shared/workshop/saved-deck';
  import { attempt } from '../app/ipc';
  import { t } from '../app/text';
  import CardTile from '../cards/CardTile.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { onpick, onclose }: { onpick: (deck: Deck) => void; onclose: () => void } = $props();
  let profiles = $state.raw<Deck[]>([]);
  void attempt('workshop.profileDecks', null).then(
    (decks) => (profiles = decks?.filter(({ cards }) => cards.length > 0) ?? []),
  );

  const starts = $derived([
    {
      title: t('workshop.new.standard'),
      about: t('workshop.new.standard.about'),
      deck: { ...STANDARD_DECK, name: t('workshop.new.standard.name') },
    },
    {
      title: t('workshop.new.colors'),
      about: t('workshop.new.colors.about'),
      deck: {
        ...STANDARD_DECK,
        name: t('workshop.new.colors.name'),
        cards: STANDARD_DECK.cards.filter(isCollectable),
      },
    },
    ...profiles.map((deck) => ({
      title: t('workshop.new.profile', { name: deck.name }),
      about: t('workshop.new.profile.about'),
      deck,
    })),
  ]);
</script>

<Dialog title={t('workshop.new.title')} width="36rem" {onclose}>
  <ul class="stack">
    {#each starts as { title, about, deck }, index (index)}
      {const shown = $derived(new Set([0, 0.4, 0.99].map((at) => Math.floor(at * deck.cards.length))))}
      <li>
        <button
          type="button"
          class="panel"
          data-autofocus={index === 0 || undefined}
          onclick={() => onpick(deck)}
        >
          <span class="tiles" aria-hidden="true">
            {#each deck.cards.filter((_, at) => shown.has(at)) as card (card)}<CardTile {card} />{/each}
          </span>
          <span class="words long-words">
            <strong>{title}</strong>
            <span class="soft minor">{t('workshop.new.about', { count: deckSize(deck), about })}</span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if profiles.length === 0}
    <p class="soft minor">{t('workshop.new.noProfile')}</p>
  {/if}
</Dialog>

<style>
  ul {
    gap: 0.6rem;
  }
  button {
    display: grid;
    grid-template-columns: 9rem minmax(0, 1fr);
    gap: 0.9rem;
    align-items: center;
    width: 100%;
    padding: 0.7rem;
    background: var(--panel-raised);
    text-align: left;
  }
  button:hover {
    border-color: var(--gold);
  }
  .tiles {
    --tile-width: 2.85rem;
    display: flex;
    gap: 0.2rem;
  }
  .words {
    display: grid;
  }
  p {
    margin-top: 0.8rem;
  }
</style>
