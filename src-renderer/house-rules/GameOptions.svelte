<!-- @component The deck and house rules of a game about to start. -->
<script lang="ts">
  import type { Deck } from '@shared/cards';
  import { deckProblems } from '@shared/deck-problems';
  import type { Mode } from '@shared/game-record';
  import type { HouseRules } from '@shared/house-rules';
  import { STANDARD_DECK } from '@shared/standard-deck';
  import { count } from '@shared/words';
  import { deckSize } from '@shared/workshop/saved-deck';
  import { attempt } from '../app/ipc';
  import Problems from './Problems.svelte';
  import RulesPicker from './RulesPicker.svelte';

  interface Props {
    mode: Mode;
    players: number;
    /** Null only in the companion, for a table that plays with its own cards. */
    deck: Deck | null;
    rules: HouseRules;
  }

  let { mode, players, deck = $bindable(), rules = $bindable() }: Props = $props();
  const id = $props.id();

  let saved = $state.raw<Deck[] | null>(null);
  /** The last game's deck, if the workshop no longer has it. */
  let stray = $state.raw<Deck | null>(null);
  const decks = $derived([STANDARD_DECK, ...(saved ?? []), ...(stray ? [stray] : [])]);
  const problems = $derived(deck ? deckProblems(deck, rules, players, mode) : []);

  void attempt('workshop.decks', null).then((all) => (saved = all?.map((each) => each.deck) ?? []));

  // A deck carried over from the last game may have been edited since, and the edited one is meant.
  $effect(() => {
    if (!deck || !saved) return;
    const latest = named(deck.name);
    if (!latest) stray = $state.snapshot(deck);
    else if (JSON.stringify(latest) !== JSON.stringify(deck)) deck = latest;
  });

  function named(name: string): Deck | null {
    return decks.find((each) => each.name === name) ?? null;
  }

  function about(): string {
    if (!deck) return 'The app takes each card as you describe it.';
    const size = count(deckSize(deck), 'card');
    if (deck.name === STANDARD_DECK.name) return `${size}: this app’s own list, as there is no official one.`;
    return `${size}, ${deck.name === stray?.name ? 'as in your last game' : 'from your workshop'}.`;
  }
</script>

<div class="options">
  <div class="deck">
    <label class="caption" for={id}>Deck</label>
    <select {id} bind:value={() => deck?.name ?? '', (name) => (deck = named(name))}>
      {#if mode === 'companion'}<option value="">Our own cards</option>{/if}
      {#each decks as { name } (name)}<option value={name}>{name}</option>{/each}
    </select>
    <p class="soft">{about()}</p>
  </div>
  <RulesPicker bind:rules {problems} />
  <Problems {problems} />
</div>

<style>
  .options,
  .deck {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }
  .deck {
    gap: 0.3rem;
  }
  select {
    text-overflow: ellipsis;
  }
  p {
    font-size: var(--text-sm);
  }
</style>
