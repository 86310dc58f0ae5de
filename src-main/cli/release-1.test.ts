// The first release printed what is in simulate.json. A program that read it must still find all that it read.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT } from '../library/testing/files';

const cwd = join(import.meta.dirname, '../upgrade/fixtures/release-1');
const runs = JSON.parse(readFileSync(join(cwd, 'simulate.json'), 'utf8'));
const run = (...args) =>
  spawnSync(process.execPath, [join(BUILT, 'cli.cjs'), ...args], { cwd, encoding: 'utf8' });

/** The same fields, each of the same type. */
function shapeOf(value) {
  if (typeof value !== 'object') return expect.any(value.constructor);
  return Array.isArray(value)
    ? value.map(shapeOf)
    : Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shapeOf(part)]));
}

test.each(runs.filter((_, index) => [0, 4, 6, 11, 13, 14].includes(index)))(
  '$args',
  ({ args, status, json, stdout }) => {
    const now = run(...args);
    expect(now.status).toBe(status);
    if (!json) expect(now.stdout).toBe(stdout);
    else expect(JSON.parse(now.stdout)).toMatchObject(args[0] === 'simulate' ? shapeOf(json) : json);
  },
);

test('the first edition is still on offer: the same deck, and the same random games', () => {
  const [{ args, json }] = runs;
  const { seconds: _, movesPerSecond: _moves, gamesPerSecond: _games, deck: _name, ...played } = json;
  expect(JSON.parse(run(...args, '--edition', 'first').stdout)).toMatchObject(played);
  const { cards } = JSON.parse(readFileSync(join(cwd, 'standard-deck.json'), 'utf8'));
  expect(JSON.parse(run('deck', 'export', '--edition', '1').stdout).cards).toEqual(cards);
});

test.each([
  [[], { edition: 'third', captureBy: 'oneClaim', spellPlay: 'free', calmCards: 6 }],
  [['--edition', '2'], { edition: 'second', captureBy: 'claim', spellPlay: 'free', calmCards: 0 }],
  [['--rule', 'edition=first'], { edition: 'first', spellPlay: 'play' }],
  [['--edition', 'first', '--rule', 'edition=second'], { captureBy: 'anyone', spellPlay: 'free' }],
  [['--rule', 'spellPlay=free', '--rule', 'edition=first'], { spellPlay: 'free' }],
])('the rules of simulate %j', (args, rules) => {
  const { stdout } = run('simulate', '--games', '1', '--bots', 'random', '--json', ...args);
  expect(JSON.parse(stdout).rules).toMatchObject(rules);
});
