import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '@shared/house-rules';
import { STANDARD_DECK } from '@shared/standard-deck';
import { simulate } from '../../bots/simulation';
import { materialsOf } from '../../engine/digital/game';
import { experiment } from './experiment';

const SETUP = {
  deck: STANDARD_DECK,
  rules: DEFAULT_RULES,
  players: 3,
  games: 60,
  bot: 'adept',
  baseline: 'default',
};
const run = (changes) => [...experiment({ ...SETUP, ...changes })].at(-1)!();
const sum = (numbers) => numbers.reduce((a, b) => a + b);

test('the lab agrees with simulate, and does not compare the standard deck with itself', () => {
  const { deck, standard } = run({});
  const materials = materialsOf(STANDARD_DECK, DEFAULT_RULES);
  const summary = simulate({ materials, bots: ['adept', 'adept', 'adept'], games: 60, seed: 1 });
  expect(standard).toBeNull();
  expect(deck).toMatchObject({ games: 60, medianRounds: summary.medianRounds, p95Rounds: summary.p95Rounds });
  expect(deck.seats[0].rate).toBe(summary.dealerWins / 60);
  expect(deck.endings.sets.rate).toBe(summary.endedBySets / 60);
  expect(sum(deck.lengths.map(([, games]) => games))).toBe(60);
  expect(sum(Object.values(deck.colors).map(({ rate }) => rate))).toBeGreaterThanOrEqual(3 - 1e-9);
  expect(deck.cards.filter(({ drawn }) => !drawn)).toEqual([]);
  expect(deck.cards.filter(({ used }) => !used).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Drought', 'Rift']),
  );
});

test('it finds a card that wins the game, even from the opening hand', () => {
  const crown = { name: 'Crown', value: 0, copies: 1, effect: { type: 'color', color: 'white', cost: 0 } };
  const cards = [crown, { ...STANDARD_DECK.cards[0], copies: 17 }];
  const deck = { name: 'Rigged', setSizes: { ...STANDARD_DECK.setSizes, white: 1 }, cards };
  const report = run({ deck, rules: { ...DEFAULT_RULES, setsToWin: 1 }, games: 30 });
  expect(report.deck.cards[0]).toMatchObject({ drawn: { rate: 1, of: 30 }, used: { rate: 1, of: 30 } });
  expect(report.deck.cards[1].drawn).toMatchObject({ rate: 1 / 3, of: 90 });
  expect([report.deck.colors.white.rate, report.deck.colors.red.rate]).toEqual([1, 0]);
  expect(report.standard.medianRounds).toBeGreaterThan(report.deck.p95Rounds);
});

test('games that nobody can win end at dusk, with no winning color', () => {
  const deck = { ...STANDARD_DECK, cards: [{ ...STANDARD_DECK.cards[0], copies: 20 }] };
  const report = run({ deck, games: 3 }).deck;
  expect([report.endings.dusk.rate, report.evenShare, report.colors.red]).toEqual([1, 0, null]);
});

test('the standard deck plays by the default rules, or by the same ones', () => {
  const setup = { deck: { ...STANDARD_DECK, cards: STANDARD_DECK.cards.slice(1) }, games: 10 };
  const rules = { ...DEFAULT_RULES, setsToWin: 1 };
  expect(run({ ...setup, rules }).standard).toEqual(run({ games: 10 }).deck);
  expect(run({ ...setup, rules, baseline: 'same' }).standard).toEqual(run({ games: 10, rules }).deck);
});
