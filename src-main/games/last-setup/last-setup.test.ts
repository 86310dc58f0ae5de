import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { NOTHING_LEARNED } from '@shared/play/companion/faces';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { DEFAULT_RULES, FIRST_EDITION_RULES, SECOND_EDITION_RULES } from '@shared/game/house-rules';
import { SECOND_EDITION_DECK } from '@shared/game/second-edition-deck';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { addDeck, deleteDeck, saveDeck } from '../../decks/saved-decks';
import { deletePreset, savePreset } from '../../decks/saved-presets';
import { newStore } from '../../library/testing/files';
import { libraryPage } from '../../store/library';
import { companionMode } from '../companion/mode';
import { forgetProfile, listProfiles, profileNamed, saveProfile } from '../companion/profiles';
import { lastCompanionSetup, startCompanionGame, startCompanionRematch } from '../companion/setup';
import { startDigitalGame, startRematch } from '../digital/setup';
import { lastSetup } from './digital';
import { Journal } from '../journal';
import { readStored } from './stored';

const SHORT = { ...DEFAULT_RULES, setsToWin: 2 };
const MINE = { ...STANDARD_DECK, name: 'Mine', cards: STANDARD_DECK.cards.slice(1) };
const EDITED = { ...MINE, name: 'Ours', cards: MINE.cards.slice(1) };
const rename = ({ players }, from, to) => players.rename(players.idFor(from), to);
const namesOf = ({ players }) => players.map(({ name }) => name);

test('the built-in deck and the default rules are remembered by their fixed ids', () => {
  const store = newStore();
  startDigitalGame(store, lastSetup(store), 1);
  expect(readStored(store, 'digital')).toMatchObject({
    deck: { id: 'third-edition' },
    rules: { id: 'third-edition' },
  });
});

test('a quick game follows a renamed player, an edited deck and the very preset that was picked', () => {
  const store = newStore();
  const { id } = addDeck(store, MINE);
  const [twin, preset] = ['Twin', 'Short'].map((name) => ({ id: randomUUID(), name, rules: SHORT }));
  for (const each of [twin, preset]) savePreset(store, each);
  const first = startDigitalGame(
    store,
    { ...lastSetup(store), deck: MINE, rules: SHORT, presetId: preset.id },
    1,
  );
  startRematch(store, first);

  rename(store, 'Player', 'Maria');
  saveDeck(store, { id, deck: EDITED });
  savePreset(store, { ...preset, rules: { ...SHORT, draw: 3 } });
  startDigitalGame(store, lastSetup(store), 2);
  expect(store.players.list()).toMatchObject([{ name: 'Maria' }]);
  expect(lastSetup(store)).toMatchObject({ deck: EDITED, rules: { draw: 3 }, notice: undefined });
  const rows = libraryPage(store.db, {}, 0).games.map(({ deckName, rules }) => `${deckName} ${rules.draw}`);
  expect(rows.sort()).toEqual(['Mine 2', 'Mine 2', 'Ours 3']);

  deleteDeck(store, id);
  deletePreset(store, preset.id);
  expect(lastSetup(store)).toMatchObject({ deck: STANDARD_DECK, rules: DEFAULT_RULES });
  expect(lastSetup(store).notice).toBe('bothDeleted');
});

test('custom rules, and a deck that is not in the workshop, are kept whole', () => {
  const store = newStore();
  startDigitalGame(store, { ...lastSetup(store), deck: MINE, rules: SHORT }, 1);
  expect(lastSetup(store)).toMatchObject({ deck: MINE, rules: SHORT, notice: undefined });
});

test('the companion follows a merge, and keeps its profile until that is forgotten', () => {
  const store = newStore();
  const start = (changes) => startCompanionGame(store, { ...lastCompanionSetup(store), ...changes });
  start({ names: ['Robert', 'Ana'], profileName: 'Club box' });
  start({ names: ['Bob', 'Ana'], deck: STANDARD_DECK });
  store.players.merge(store.players.idFor('Bob'), store.players.idFor('Robert'));
  expect(lastCompanionSetup(store)).toMatchObject({ names: ['Robert', 'Ana'], profileName: 'Club box' });
  forgetProfile(store, listProfiles(store)[0].id);
  expect(lastCompanionSetup(store).profileName).toBe('Our cards');
});

test('a line-up of names and copies finds who was renamed since, and follows its deck from then on', () => {
  const store = newStore();
  const { id } = addDeck(store, MINE);
  const digital = { players: lastSetup(store).players, deck: STANDARD_DECK, rules: DEFAULT_RULES };
  const companion = {
    names: ['Ana', 'Player'],
    level: 'scorekeeper',
    deck: MINE,
    rules: SHORT,
    profileName: 'x',
  };
  startDigitalGame(store, digital, 1);
  startCompanionGame(store, companion);
  for (const [mode, lineUp] of Object.entries({ digital, companion })) {
    store.documents.remove('lastSetup', mode);
    store.documents.put('lineUp', mode, lineUp);
  }
  rename(store, 'Player', 'Maria');
  rename(store, 'Ana', 'Player');

  store.db.pragma('query_only = ON');
  expect(namesOf(lastSetup(store))).toEqual(['Maria', 'Vesper', 'Orrin']);
  store.db.pragma('query_only = OFF');
  expect(lastSetup(store).presetId).toBe('third-edition');
  saveDeck(store, { id, deck: EDITED });
  expect(lastCompanionSetup(store)).toMatchObject({
    names: ['Player', 'Maria'],
    level: 'scorekeeper',
    deck: EDITED,
    rules: SHORT,
  });
});

test.each([
  ['the default rules', DEFAULT_RULES, undefined, 'never'],
  ['the default rules, unticked', DEFAULT_RULES, false, 'withConjure'],
  ['a preset', SHORT, undefined, 'withConjure'],
  ['a preset, ticked', SHORT, true, 'never'],
  ['a preset with an answer of its own', { ...SHORT, capturePlay: 'always' }, true, 'always'],
])('a remembered answer about captures, with %s', (_case, rules, keepAnswers, expected) => {
  const store = newStore();
  const { id } = profileNamed(store, 'Our cards');
  saveProfile(store, { id, name: 'Our cards', cards: { ...NOTHING_LEARNED, capturePlay: 'never' } });
  const gameId = startCompanionGame(store, {
    ...lastCompanionSetup(store),
    names: ['A', 'B'],
    rules,
    keepAnswers,
  });
  for (const game of [gameId, startCompanionRematch(store, gameId)])
    expect(Journal.open(store, companionMode, game).timeline.position.rules.capturePlay).toBe(expected);
  expect(listProfiles(store)[0].cards.capturePlay).toBe('never');
});

test('a returning player of the first release moves to the default game with one notice, unless the deck or rules are their own', () => {
  const returning = (deck, changes) => {
    const store = newStore();
    const { edition, calmCards, spellPlay, ...rules } = { ...FIRST_EDITION_RULES, ...changes };
    store.documents.put('lineUp', 'digital', { players: lastSetup(store).players, deck, rules });
    return store;
  };
  const old = { ...FIRST_EDITION_DECK, name: 'Standard deck' };
  const store = returning(old, {});
  expect(lastSetup(store)).toMatchObject({ deck: STANDARD_DECK, rules: DEFAULT_RULES });
  expect(lastSetup(store).notice).toBe('newEdition');
  startDigitalGame(store, lastSetup(store), 1);
  expect(lastSetup(store).notice).toBeUndefined();

  expect(lastSetup(returning(old, { setsToWin: 2, draw: 3 }))).toMatchObject({
    deck: STANDARD_DECK,
    presetId: 'quick',
  });
  expect(lastSetup(returning(old, { handLimit: 4 }))).toMatchObject({
    deck: FIRST_EDITION_DECK,
    rules: { edition: 'first', captureBy: 'anyone', handLimit: 4 },
    notice: undefined,
  });
  expect(lastSetup(returning(MINE, {}))).toMatchObject({ deck: MINE, rules: FIRST_EDITION_RULES });
});

/** A set-up as it was stored while the second edition was the default. */
function ofVersion1(deck, rules, mode = 'digital') {
  const store = newStore();
  const players = lastSetup(store).players.map((player) => ({ ...player, id: null }));
  const companion = mode === 'companion' ? { level: 'scorekeeper', profileId: null } : undefined;
  store.documents.put('lastSetup', mode, { version: 1, players, deck, rules, companion });
  return store;
}
const SECOND = { id: 'second-edition' };

test('the second edition’s defaults move once, and stay for one who then picks them', () => {
  const store = ofVersion1(SECOND, SECOND);
  expect(lastSetup(store)).toMatchObject({ deck: STANDARD_DECK, rules: DEFAULT_RULES, notice: 'newEdition' });
  const picked = { deck: SECOND_EDITION_DECK, rules: SECOND_EDITION_RULES };
  startDigitalGame(store, { ...lastSetup(store), ...picked }, 1);
  expect(lastSetup(store)).toMatchObject({ ...picked, notice: undefined });
  expect(lastCompanionSetup(ofVersion1(null, SECOND, 'companion'))).toMatchObject({
    deck: null,
    rules: DEFAULT_RULES,
  });
});

const { calmCards, spellPlay, ...OWN_RULES } = { ...SECOND_EDITION_RULES, handLimit: 4 };
test.each([
  [
    'a built-in preset',
    SECOND,
    { id: 'quick' },
    STANDARD_DECK,
    { edition: 'third', setsToWin: 2 },
    'newEdition',
  ],
  [
    'custom rules',
    SECOND,
    { copy: OWN_RULES },
    SECOND_EDITION_DECK,
    { ...SECOND_EDITION_RULES, handLimit: 4 },
    undefined,
  ],
  ['a deck of the player’s', { copy: MINE }, SECOND, MINE, SECOND_EDITION_RULES, undefined],
  [
    'the first edition',
    { id: 'first-edition' },
    { id: 'first-edition' },
    FIRST_EDITION_DECK,
    FIRST_EDITION_RULES,
    undefined,
  ],
])('a set-up of that time with %s', (_case, storedDeck, storedRules, deck, rules, notice) => {
  expect(lastSetup(ofVersion1(storedDeck, storedRules))).toMatchObject({ deck, rules, notice });
});
