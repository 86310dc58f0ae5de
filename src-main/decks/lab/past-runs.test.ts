import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { differencesBetween, sidesInShort } from '@shared/workshop/differences';
import { asManaOnly } from '@shared/workshop/mana-only';
import { openStore } from '../../store/store';
import { Experiment } from './experiment';
import { deleteRun, keepRun, pastRun, pastRuns } from './past-runs';
import { runsCsv } from './runs-csv';

const STANDARD = { deck: STANDARD_DECK, rules: DEFAULT_RULES };
const JEST = {
  name: '=Jest',
  value: 2,
  copies: 3,
  effect: { type: 'tableOnly', kind: 'spell', text: 'Sing.' },
};
const CHANGES = { Bolt: { copies: 1, value: 9 }, Amplify: { effect: { type: 'amplify', power: 7 } } };
const MINE = {
  deck: asManaOnly({
    name: '@Mine',
    setSizes: { ...STANDARD_DECK.setSizes, red: 2 },
    cards: [
      ...STANDARD_DECK.cards
        .filter(({ name }) => name !== 'Rift')
        .map((card) => ({ ...card, ...CHANGES[card.name] })),
      JEST,
    ],
  }),
  rules: { ...DEFAULT_RULES, setsToWin: 2 },
};

function played(other) {
  const setup = { ...MINE, other, players: 2, games: 2, bot: 'apprentice', habits: true };
  const experiment = new Experiment(setup);
  for (const deal of [0, 1, 2]) experiment.play(deal);
  return { id: randomUUID(), startedAt: 1e12, setup, status: 'done', report: experiment.report() };
}

test('rules, set sizes and cards that differ are each named once', () => {
  expect(
    differencesBetween(STANDARD, MINE, english).map(({ subject, from, to }) => `${subject}: ${from} > ${to}`),
  ).toEqual([
    'Sets to win: 3 > 2',
    'A set of Red: 3 cards > 2 cards',
    expect.stringMatching(/^Bolt: 5 copies, worth ◇\d > 1 copy, worth ◇9$/),
    expect.stringMatching(/^Amplify: “.+” > “.*7.*”$/),
    '=Jest: none > 3 copies',
    'Rift: 1 copy > none',
  ]);
});

test('only the changed part of a card’s text is shown', () => {
  const side = (plays) => {
    const cards = [{ name: 'Trade', value: 1, copies: 1, effect: { type: 'swap', plays } }];
    return { ...STANDARD, deck: { ...STANDARD_DECK, cards } };
  };
  expect(differencesBetween(side(0), side(1), english)).toEqual([
    { subject: 'Trade', from: '“…loose, unshielded cards.”', to: '“…loose, unshielded cards. Gain 1 play.”' },
  ]);
});

test('runs are kept whole, latest first, and a damaged one takes no other with it', () => {
  const store = openStore(':memory:');
  const runs = [played(STANDARD), played(null)];
  for (const run of [...runs, { ...runs[0], id: randomUUID(), report: null }]) keepRun(store, run);
  expect(pastRuns(store).map(({ id }) => pastRun(store, id))).toEqual(runs.toReversed());
  expect(sidesInShort(pastRuns(store)[1].sides, english).map(english.say)).toEqual([
    '@Mine, default rules with 1 change (Sets to win: 2)',
    'Standard deck, default rules (Sets to win: 3)',
  ]);

  expect(JSON.stringify(store.db.prepare('SELECT body FROM documents').all())).not.toContain('default rules');

  store.documents.put('labReport', runs[0].id, { deck: {} });
  expect(() => pastRun(store, runs[0].id)).toThrow('is damaged');
  expect(pastRuns(store).map(({ sides }) => sides)).toEqual([[MINE], []]);
  expect(pastRun(store, runs[1].id)).toEqual(runs[1]);
  for (const { id } of runs) deleteRun(store, id);
  expect(store.db.prepare('SELECT * FROM documents').all()).toEqual([]);
});

test.each([',', ';'])('runs separated by “%s” hold both sides, and no formula', (delimiter) => {
  const run = played(STANDARD);
  const rows = parse(runsCsv([run], delimiter), { bom: true, columns: true, delimiter });
  const lengths = rows.filter(({ Measure, Of }) => Measure === 'Rounds in a game' && !Of);
  expect(lengths.map(({ Side }) => Side)).toEqual(['This', 'Other']);
  expect(lengths[1].High).toMatch(delimiter === ',' ? /^\d+\.\d+$/ : /^\d+,\d+$/);
  expect(Number(lengths[1].Value.replace(',', '.'))).toBeCloseTo(run.report.other.meanRounds.mean);
  expect(rows).toContainEqual(
    expect.objectContaining({ Measure: 'Mana only', Note: '“=Jest” counts as mana only.' }),
  );
  expect(rows).toContainEqual(expect.objectContaining({ Measure: 'Difference', Of: "'=Jest" }));
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
});
