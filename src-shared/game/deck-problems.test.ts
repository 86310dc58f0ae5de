import { expect, test } from 'vitest';
import { isCollectable } from './cards';
import { deckProblems, problemsAtAnyTable } from './deck-problems';
import { FIRST_EDITION_RULES } from './house-rules';
import { FIRST_EDITION_DECK } from './first-edition-deck';
import { BUILT_IN_PRESETS } from '../workshop/built-ins';
import { english } from '../text/english';

const only = (...names) => ({
  ...FIRST_EDITION_DECK,
  cards: FIRST_EDITION_DECK.cards.filter(({ name }) => names.some((wanted) => name.startsWith(wanted))),
});
const said = (deck, rules = {}, players = 2, mode = 'digital') =>
  deckProblems(deck, { ...FIRST_EDITION_RULES, ...rules }, players, mode).map(
    ({ rule, message }) => `${rule ?? 'No rule:'} ${english.say(message)}`,
  );

test.each(BUILT_IN_PRESETS)('the standard deck suits $name at every table', ({ rules }) => {
  expect(problemsAtAnyTable(FIRST_EDITION_DECK, rules, 'digital')).toEqual([]);
});

test('O5: cataclysms do not count towards the deal', () => {
  const deck = only('Mana 1', 'Red', 'Blue', 'Green', 'Rift');
  expect(said(deck, {}, 3)).toEqual([]);
  const tooFew = 'Too few cards to deal: 4 players need 20, and the deck has 15 besides cataclysms.';
  expect(said(deck, {}, 4)).toEqual([`O5 ${tooFew}`]);
  expect(problemsAtAnyTable(deck, FIRST_EDITION_RULES, 'digital')).toEqual(
    deckProblems(deck, FIRST_EDITION_RULES, 4, 'digital'),
  );
});

test('O1, R10: wilds count towards a color unless a set needs a real card', () => {
  const deck = only('Mana', 'Red', 'Blue', 'Prism');
  expect(said(deck)).toEqual([]);
  expect(said(deck, { wildSets: 'needsRealCard' })).toEqual([
    'O1 Nobody could win: it takes 3 sets, and this deck can complete 2 colors.',
  ]);
});

test('O14: colors that nobody could pay for make no set', () => {
  const colors = FIRST_EDITION_DECK.cards.filter(isCollectable);
  expect(said({ ...FIRST_EDITION_DECK, cards: colors })).toEqual([expect.stringContaining('has no mana')]);
  const poor = { ...FIRST_EDITION_DECK, cards: [...colors, { ...FIRST_EDITION_DECK.cards[0], copies: 1 }] };
  expect(said(poor)).toEqual([]);
  expect(said(poor, { setsToWin: 4 })).toEqual([expect.stringContaining('has only ◇1 in all')]);
});

test('a table-only card stops digital play, by name, and not the companion', () => {
  const jest = {
    name: 'Jest',
    value: 1,
    copies: 1,
    effect: { type: 'tableOnly', kind: 'spell', text: 'Sing.' },
  };
  const deck = { ...FIRST_EDITION_DECK, cards: [...FIRST_EDITION_DECK.cards, jest] };
  expect(said(deck)).toEqual(['No rule: Digital play cannot use this deck: “Jest” is a table-only card.']);
  expect(said(deck, {}, 2, 'companion')).toEqual([]);
});
