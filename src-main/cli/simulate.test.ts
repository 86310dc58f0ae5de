import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { winRate } from '../bots/simulation';
import { command } from './simulate.command';

const fixture = (name) => join(import.meta.dirname, '../decks/fixtures', name);

async function printed(line, ...more) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    expect(await command.run([...line.split(' '), ...more])).toBe(0);
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}
const json = async (line, ...more) => JSON.parse(await printed(`--json ${line}`, ...more));
const untimed = ({ seconds: _, movesPerSecond: _moves, gamesPerSecond: _games, ...rest }) => rest;

test('the JSON keeps its fields, and a seed repeats a run', async () => {
  const line = '--games 2 --bots archmage,random,apprentice --playouts 10 --seed';
  const run = await json(`${line} 5`);
  expect(Object.keys(run).sort().join(' ')).toBe(
    'bots dealerWins deck endedAtDusk endedBySets games gamesPerSecond medianRounds moves movesPerSecond p95Rounds ' +
      'players playouts rules seconds seed unfinished winRateByBot winsByBot',
  );
  expect(Object.keys(run.winsByBot)).toEqual(['archmage', 'random', 'apprentice']);
  expect(run.winsByBot.archmage + run.winsByBot.random + run.winsByBot.apprentice).toBe(run.endedBySets);
  expect(untimed(await json(`${line} 5`))).toEqual(untimed(run));
  expect((await json(`${line} 6`)).moves).not.toBe(run.moves);
});

// The levels are too close to tell apart in a quick test. docs/bots.md has their matches.
test.each(['apprentice', 'adept'])('%s beats random play nine times in ten', async (bot) => {
  expect((await json(`--games 20 --bots ${bot},random`)).winsByBot[bot]).toBeGreaterThanOrEqual(18);
});

test.each([2, 4, 6])('games between %i bots end by sets', async (players) => {
  expect((await json(`--players ${players} --games 12 --bots apprentice`)).endedBySets).toBe(12);
});

test('house rules and a deck file are played', async () => {
  const short = await json('--games 4 --rule setsToWin=1 --rule dusk=standing');
  expect(short.rules).toMatchObject({ setsToWin: 1, dusk: 'standing', draw: 2 });
  expect(short.medianRounds).toBeLessThan((await json('--games 4')).medianRounds);
  const { cards, ...designed } = JSON.parse(readFileSync(fixture('designer.json'), 'utf8'));
  const folder = mkdtempSync(join(tmpdir(), 'simulate '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const playable = cards.filter((card) => !JSON.stringify(card).includes('tableOnly'));
  writeFileSync(join(folder, 'deck.json'), JSON.stringify({ ...designed, cards: playable }));
  expect(await json('--games 1 --deck', join(folder, 'deck.json'))).toMatchObject({
    deck: 'Café deck',
    unfinished: 0,
  });
  await expect(printed('--deck', fixture('designer.csv'))).rejects.toThrow(/table-only.*\nAdd --mana-only/);
  expect((await json('--games 1 --mana-only --deck', fixture('designer.csv'))).manaOnly).toEqual([
    'Jester’s gift',
  ]);
  expect(await printed('--games 1 --mana-only --deck', fixture('designer.csv'))).toMatch(
    /^“Jester’s gift” counts as mana only/,
  );
});

test('a game with no dusk that goes nowhere is left unfinished', async () => {
  const run = await json('--players 6 --games 3 --bots random --rule dusk=none --rule setsToWin=5');
  expect(run.unfinished).toBeGreaterThan(0);
  expect(run).toMatchObject({ endedBySets: 3 - run.unfinished, endedAtDusk: 0, p95Rounds: 1000 });
});

test('without --json it prints a table', async () => {
  expect(await printed('--games 10 --bots adept,random')).toMatch(
    /^Games +10, with 2 players$[^]*^adept +1 +\d+ +[\d.]+%/m,
  );
});

test.each([
  ['--players 7', '--players must be a whole number from 2 to 6, not “7”.'],
  ['--games 0', '--games must be a whole number from 1'],
  ['--seed 1.5', '--seed must be a whole number'],
  ['--playouts many', '--playouts must be a whole number'],
  ['--bots wizard', 'There is no bot “wizard”. Choose random, apprentice, adept, archmage, hoards,'],
  ['--players 3 --bots adept,random', '--bots lists 2 bots for 3 players.'],
  ['--rule speed=2', 'There is no house rule “speed”.'],
  ['--rule draw=9', 'draw must be a whole number from 1 to 5, not “9”.'],
  ['--rule dusk', 'dusk must be standing, draw or none, not “”.'],
])('%s is refused with its cause', async (line, message) => {
  await expect(printed(line)).rejects.toThrow(message);
});

test('the interval is Wilson’s', () => {
  const { low, high } = winRate(81, 263);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
  expect([winRate(0, 500).low, winRate(500, 500).high]).toEqual([0, 1]);
});
