import { expect, test } from 'vitest';
import { FAMILY_DECK } from '@shared/game/family-deck';
import { DEFAULT_RULES, EDITION_RULES } from '@shared/game/house-rules';
import { SECOND_EDITION_DECK } from '@shared/game/second-edition-deck';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { basicsFor } from '@shared/text/rulebook/basics';
import { FAMILY_PRESET, rulesFor } from '@shared/workshop/built-ins';
import { simulate } from '../bots/simulation';
import { materialsOf } from '../engine/digital/game';
import { newStore } from '../library/testing/files';
import { savedDecks, saveDeck } from './saved-decks';
import { savedPresets } from './saved-presets';

const { rules } = FAMILY_PRESET;

test.each([2, 4])('%i players who choose at random still finish a Family game by sets', (players) => {
  const materials = materialsOf(FAMILY_DECK, rules);
  const { endedBySets } = simulate({ materials, bots: Array(players).fill('random'), games: 50, seed: 1 });
  expect(endedBySets).toBeGreaterThan(45);
});

test('its rules in short speak only of its own cards', () => {
  const text = basicsFor(rules, FAMILY_DECK).map(({ text }) => english.say(text));
  expect(text.join()).toMatch(/2 complete sets.+A set is 3 cards\..+can be stolen/);
  expect(text.join()).not.toMatch(/attack|ward|cataclysm|Usurp|Swap/i);
});

test('a deck brings its rules, unless others were chosen', () => {
  const chosen = { ...DEFAULT_RULES, draw: 4 };
  expect(rulesFor(FAMILY_DECK, DEFAULT_RULES)).toBe(rules);
  expect(rulesFor(STANDARD_DECK, rules)).toBe(DEFAULT_RULES);
  expect(rulesFor(SECOND_EDITION_DECK, rules)).toBe(EDITION_RULES.second);
  expect(rulesFor(FAMILY_DECK, chosen)).toBe(chosen);
});

test('a user’s earlier deck or preset of that name is numbered, and can still be saved', () => {
  const store = newStore();
  store.documents.put('deck', 'a', { version: 1, deck: { ...STANDARD_DECK, name: 'family deck' } });
  store.documents.put('preset', 'a', { version: 1, name: 'Family', rules: DEFAULT_RULES });
  store.documents.put('preset', 'b', { version: 1, name: 'Family 2', rules: DEFAULT_RULES });
  saveDeck(store, savedDecks(store)[0]);
  expect(savedDecks(store).map(({ deck }) => deck.name)).toEqual(['family deck 2']);
  expect(savedPresets(store).map(({ name }) => name)).toEqual(['Family 3', 'Family 2']);
});
