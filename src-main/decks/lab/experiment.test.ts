import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { flagsOf } from '@shared/workshop/flags';
import { shiftsBetween } from '@shared/workshop/measures';
import { simulate } from '../../bots/simulation';
import { materialsOf } from '../../engine/digital/game';
import { Experiment } from './experiment';
import { Lab } from './lab';

const SETUP = {
  deck: STANDARD_DECK,
  rules: DEFAULT_RULES,
  players: 3,
  games: 20,
  bot: 'apprentice',
  other: { deck: STANDARD_DECK, rules: DEFAULT_RULES },
};
function run(changes) {
  const experiment = new Experiment({ ...SETUP, ...changes });
  for (let deal = 0; deal < (changes.games ?? SETUP.games); deal++) experiment.play(deal);
  return experiment.report()!;
}

function inWorkers(changes, threads) {
  return new Promise((done) => {
    const lab = new Lab(resolve('out/main'), (run) => run.status !== 'running' && done(run), threads);
    lab.start({ ...SETUP, ...changes });
  });
}

const sum = (numbers) => numbers.reduce((a, b) => a + b);

test('the lab agrees with simulate, and does not compare the standard deck with itself', () => {
  const { deck, other } = run({});
  const materials = materialsOf(STANDARD_DECK, DEFAULT_RULES);
  const summary = simulate({ materials, bots: Array(3).fill('apprentice'), games: 20, seed: 1 });
  expect(other).toBeNull();
  expect(deck).toMatchObject({ games: 20, medianRounds: summary.medianRounds, p95Rounds: summary.p95Rounds });
  expect(deck.seats[0].rate).toBe(summary.dealerWins / 20);
  expect(deck.endings.sets.rate).toBe(summary.endedBySets / 20);
  expect(sum(deck.lengths.map(([, games]) => games))).toBe(20);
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
  expect(flagsOf(report.deck, deck).map(({ text }) => english.say(text))).toEqual([
    'Crown is dominant: whoever draws it wins 100% (88.6% to 100%) of games, where 33.3% is even.',
  ]);
  expect(report.other.medianRounds).toBeGreaterThan(report.deck.p95Rounds);
});

test('games that nobody can win end at dusk, with no winning color', () => {
  const deck = { ...STANDARD_DECK, cards: [{ ...STANDARD_DECK.cards[0], copies: 20 }] };
  const report = run({ deck, rules: { ...DEFAULT_RULES, dusk: 'draw' }, games: 3, other: null }).deck;
  expect([report.endings.dusk.rate, report.evenShare, report.colors.red]).toEqual([1, 0, null]);
});

test('the other side plays its own deck by its own rules, and only a real change is reported', () => {
  const rules = { ...DEFAULT_RULES, setsToWin: 1 };
  const { deck, other } = run({ games: 20, other: { deck: STANDARD_DECK, rules } });
  expect(other).toEqual(run({ games: 20, rules, other: null }).deck);
  const [was, is] = shiftsBetween(other, deck).find(([{ what }]) => what.key === 'lab.measure.rounds');
  expect(is.value).toBeGreaterThan(was.value);
  expect(shiftsBetween(deck, deck)).toEqual([]);
});

test('a card that nobody plays and a color that never wins are dead, and the standard deck has neither', () => {
  const cards = STANDARD_DECK.cards
    .filter(({ effect }) => effect.type !== 'attack')
    .map((card) => (card.name === 'Red' ? { ...card, effect: { ...card.effect, cost: 99 } } : card));
  const deck = { ...STANDARD_DECK, cards };
  const report = run({ deck, games: 60 });
  const dead = flagsOf(report.deck, deck).filter(({ verdict }) => verdict === 'dead');
  expect(dead.map(({ name }) => english.say(name))).toEqual(
    expect.arrayContaining(['Red', 'Amplify', 'Echo']),
  );
  expect(flagsOf(report.other, STANDARD_DECK)).toEqual([]);
});

test('three workers find what one thread does', async () => {
  const setup = { games: 5, habits: true, rules: { ...DEFAULT_RULES, setsToWin: 1 } };
  const { status, report } = await inWorkers(setup, 3);
  // Sums of fractions differ in their last digits with the order of adding.
  const rounded = (found) =>
    JSON.stringify(found, (_, value) => (typeof value === 'number' ? value.toFixed(6) : value));
  expect([status, rounded(report)]).toEqual(['done', rounded(run(setup))]);
  expect(report.other.habits.hoardersFinish.of).toBe(3);
});

test('a game tells of each round while it is played', () => {
  const rounds = new Set();
  const experiment = new Experiment({ ...SETUP, other: null });
  experiment.play(0, (round) => rounds.add(round));
  expect(rounds.size).toBe(experiment.report().deck.medianRounds);
});
