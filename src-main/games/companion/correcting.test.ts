import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { colorCard, wardCard } from '@shared/play/companion/faces';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { checkGame } from '../../library/check-game';
import { replayOf } from '../../library/replay';
import { admitText, fixture, newStore } from '../../library/testing/files';
import { openCompanion } from '../testing/connections';
import { historyOf } from './history';
import { forgetProfile, listProfiles } from './profiles';
import { rulingsFor } from './rulings';
import { attack, bank, capture, Device, face, handOver, newTable, trick } from './testing/table';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const RULING = { type: 'rule', situation: 'a', decision: 'b' };
const rowOf = ({ store, id }) =>
  store.db.prepare('SELECT started_at, played_at, play_ms, result FROM games WHERE id = ?').get(id);
const pay = (table, ...values) => ({
  type: 'pay',
  debt: table.screen.debts[0].id,
  cards: values.map((value) => table.card(table.screen.debts[0].seat, value)),
});

describe('a correction leaves the other entries as they were', () => {
  test('a card that was handed over is still the one that was printed so', () => {
    const table = newTable().enter(bank(0, 2), bank(0, 2), bank(0, 5), handOver(0, 1));
    const { differences } = table.draft('replace', 'banks ◇2', bank(0, 4)).review;
    expect(differences).toMatchObject([
      { place: { at: 'pool', seat: 0 }, gained: [{ value: 4 }], lost: [{ value: 2 }] },
    ]);
    table.confirm();
    expect([table.pool(0), table.pool(1)]).toEqual([[4, 5], [2]]);
    expect(table.log.map(({ mark, text }) => [mark, text]).slice(0, 2)).toEqual([
      ['corrected', 'Ana banks ◇4.'],
      ['struck', 'Ana banks ◇2.'],
    ]);
    expect(historyOf(table.journal, 0, null).map(({ total }) => total)).toEqual([4, 6, 11, 9]);
    expect(replayOf(table.journal).courses[0].mana).toEqual([0, 4, 6, 11, 9]);
  });

  test('a payment that was made as suggested is not suggested again', () => {
    const table = newTable().enter(bank(1, 1), bank(1, 4), attack(0, 1, 3, true));
    table.draft('replace', 'banks ◇1', bank(1, 3)).confirm();
    expect([table.pool(0), table.pool(1), table.told.at(-1)]).toEqual([
      [4],
      [3],
      'Ben pays Ana ◇4, with no change from ◇3.',
    ]);
  });

  test('a defended attack keeps its ward and its payment, or goes as a whole', () => {
    const table = newTable().enter(
      bank(1, 2),
      { type: 'setWard', seat: 1, card: wardCard('red') },
      attack(0, 1, 4),
    );
    table.enter(
      {
        type: 'defend',
        debt: 0,
        ward: table.card(1, 'Ward of Red'),
        outcome: { held: false, amount: 2 },
        atOnce: true,
      },
      bank(2, 1),
    );
    expect(new Set(table.log.slice(2, 5).map(({ group }) => group)).size).toBe(1);
    table.draft('replace', 'attacks');
    expect(table.screen.offers.paysAtOnce).toBe(false);
    expect(table.enter(attack(0, 1, 5)).review).toMatchObject({ question: null, differences: [] });
    expect(table.confirm().told.slice(2, 5)).toEqual([
      'Ana attacks Ben: power 5.',
      'Ben spends Ward of Red: Ben owes ◇2.',
      'Ben pays Ana ◇2.',
    ]);
    table.draft('removeAll', 'attacks').confirm();
    expect([table.pool(1), table.screen.table.seats[1].wards.length, table.screen.debts]).toEqual([
      [2],
      1,
      [],
    ]);
  });

  test('without a turn’s only play, it is still that player’s turn', () => {
    const table = newTable({ level: 'referee' }).enter(bank(0, 1), bank(0, 2), bank(0, 3), bank(1, 4));
    table.draft('remove', 'Ben banks').confirm();
    expect(table.screen.table).toMatchObject({ active: 1, playsUsed: 0 });
    table.undo().draft('remove', 'Ana banks ◇2').confirm();
    expect(table.told.slice(2)).toEqual(['Ben’s turn, round 1: draw 2.', 'Ben banks ◇4.']);
  });

  test('a forgotten play goes into its own player’s turn, and a warning that it brings about is shown first', () => {
    const table = newTable({ level: 'referee' }).enter(
      bank(0, 1),
      bank(0, 2),
      { type: 'endTurn' },
      bank(1, 4),
    );
    table.draft('insert', 'Ben banks', bank(0, 3)).confirm();
    expect(table.told.slice(1, 4)).toEqual([
      'Ana banks ◇2.',
      'Ana banks ◇3.',
      'Ben’s turn, round 1: draw 2.',
    ]);
    const { warnings } = table.draft('insert', 'Ana banks ◇1', bank(0, 5)).review;
    expect(warnings).toMatchObject([{ text: 'Ana banks ◇3.', round: 1, why: { rule: 'O7' } }]);
    expect(table.confirm().draft('replace', 'Ben banks', bank(1, 2)).review.warnings).toEqual([]);
  });

  test('an attack’s power stands, though the cards would now give another', () => {
    const table = newTable({ deck: STANDARD_DECK }).enter(bank(0, 5), bank(0, 1), {
      ...capture(0, 'red'),
      card: face('Red'),
    });
    table.enter({ ...attack(0, 1, null, true), using: face('Bolt'), color: 'red' });
    table.draft('insert', 'attacks', { ...capture(0, 'red'), card: face('Red') });
    expect(table.review.warnings.map(({ why }) => why.message)).toEqual([
      'By the cards, this attack’s power would be 4, not 3.',
    ]);
    expect(table.confirm().told).toContain('Ana attacks Ben with Bolt through Red: power 3.');
  });
});

describe('a later entry that no longer fits', () => {
  function stolen() {
    const table = newTable().enter(bank(0, 2), bank(0, 2), capture(0, 'blue'), capture(0, 'green'));
    return table
      .enter(trick('steal', 1, 0, table.card(0, 'Blue')))
      .draft('replace', 'captures Blue', capture(0, 'cyan'));
  }

  test('is asked about, with the likeliest answer first, and holds the correction up', () => {
    const table = stolen();
    expect(table.review.question).toMatchObject({
      text: 'Ben steals Blue from Ana.',
      misfit: { type: 'card', face: { name: 'Blue' } },
    });
    expect(table.review.question.answers.map(({ answer, face }) => face?.name ?? answer.type)).toEqual([
      'Cyan',
      'Green',
      'keep',
      'replace',
      'remove',
    ]);
    expect(() => table.confirm()).toThrow('does not fit');
  });

  test.each([
    [['instead', 'Cyan'], ['Green'], ['Cyan'], 'Ben steals Cyan from Ana.'],
    [['keep'], ['Cyan', 'Green'], ['Blue'], 'Ben steals Blue from Ana.'],
    [['remove'], ['Cyan', 'Green'], [], 'Ana captures Green, paying ◇2.'],
  ])('the answer %j', (answer, anas, bens, last) => {
    const table = stolen()
      .answer(...answer)
      .confirm();
    expect([table.colors(0), table.colors(1), table.told.at(-1)]).toEqual([anas, bens, last]);
    expect(checkGame(table.stored).progress.steps).toBe(6);
  });

  test('can be entered again, all within the one correction', () => {
    const table = stolen().answer('replace');
    table.enter(trick('steal', 2, 0, table.card(0, 'Green'))).confirm();
    expect([table.colors(0), table.colors(2)]).toEqual([['Cyan'], ['Green']]);
    expect(table.undo().colors(1)).toEqual(['Blue']);
  });

  test('that was kept is marked in the log, is not asked about again, and fits once the gap is filled', () => {
    const table = stolen().answer('keep').confirm();
    expect(table.log.at(-1).misfits).toHaveLength(1);
    table.draft('insert', 'steals', bank(0, 2), capture(0, 'blue'));
    expect(table.review).toMatchObject({ question: null, differences: [] });
    expect(table.confirm().log.at(-1).misfits).toEqual([]);
  });

  test('may lose one card of a payment, and a win is asked about too', () => {
    const table = newTable({ rules: { setsToWin: 1 } }).enter(
      bank(0, 1),
      bank(0, 1),
      capture(0, 'white'),
      capture(0, 'white', 0),
    );
    table.enter({ type: 'win', seat: 0 }).draft('remove', 'banks').answer('without').confirm();
    expect(table.told).toContain('Ana captures White, paying ◇1.');
    expect(table.draft('remove', 'paying nothing').review.question.misfit).toEqual({ type: 'win', seat: 0 });
    expect(table.answer('remove').review.differences).toContainEqual({ type: 'result', result: null });
    expect(rowOf(table.confirm()).result).toBeNull();
  });
});

describe('an attack’s payments', () => {
  test('are changed and defended against one at a time, once their payers have chosen them', () => {
    const table = newTable().enter(bank(1, 2), bank(1, 5), attack(0, null, 2));
    table.enter(pay(table, 5), { type: 'park', debts: [1] }, bank(2, 4), bank(2, 3));
    table.enter(pay(table, 4)).draft('replace', 'Cy pays');
    table.enter(pay(table, 3)).confirm();
    table.follow(table.live.ways(table.entry('attacks')).find(({ does }) => does === 'changePayment'));
    expect(table.worded.draft.removed).toEqual(['Cy pays Ana ◇3, with no change from ◇2.']);
    table.enter(pay(table, 4)).draft('defend', 'Ben pays');
    table.enter({ type: 'defend', debt: 0, ward: null, outcome: { held: false, amount: 0 } });
    expect([table.pool(0), table.pool(1), table.pool(2), table.screen.debts]).toEqual([[4], [2, 5], [3], []]);
  });

  test('go to the right attacker once the table says so, and are not made twice', () => {
    const table = newTable().enter(bank(1, 3), bank(1, 4), attack(0, 1, 3, true));
    table.draft('replace', 'attacks', attack(2, 1, 3));
    expect(table.review.question.answers[0]).toMatchObject({
      answer: { type: 'redirect' },
      debt: { seat: 1, to: 2 },
    });
    table.answer('redirect').confirm();
    expect([table.pool(0), table.pool(1), table.pool(2), table.told.at(-1)]).toEqual([
      [],
      [4],
      [3],
      'Ben pays Cy ◇3.',
    ]);
  });
});

describe('a player’s leaving', () => {
  const leave = (seat) => ({ type: 'leave', seat });

  test('is asked about if it no longer ends the game, or now does', () => {
    const table = newTable().enter(bank(0, 1), leave(1), leave(2));
    expect(table.draft('remove', 'Ben concedes').review.question.misfit.type).toBe('forfeit');
    expect(table.answer('replace').enter(leave(2)).confirm().screen.table.result).toBeNull();
    expect(table.draft('insert', 'banks', leave(1)).review.question.misfit.type).toBe('forfeit');
  });

  test('is asked about if the debt that it paid is gone', () => {
    const table = newTable().enter(bank(1, 3), attack(0, 1, 3), leave(1));
    table.draft('remove', 'attacks').answer('replace').enter(leave(1)).confirm();
    expect(table.pool(0)).toEqual([]);
  });

  test('is not followed by a debt to them', () => {
    const table = newTable().enter(attack(0, 1, 3));
    expect(table.draft('insert', 'attacks', leave(0)).review.question.misfit).toEqual({
      type: 'left',
      seat: 0,
    });
    table
      .act('cancel')
      .enter({ type: 'park', debts: [0] })
      .draft('replace', 'attacks', bank(0, 1));
    expect(table.answer('keep').confirm().screen.debts).toEqual([]);
  });

  test('never leaves the turn with them', () => {
    const table = newTable({ level: 'referee' }).enter({ type: 'endTurn' }, { type: 'endTurn' }, leave(1));
    expect(table.draft('remove', 'Cy’s turn').confirm().screen.table.active).toBe(2);
  });
});

test('correcting the entry that taught a color’s cost corrects the lesson, and the color’s other cards', () => {
  const table = newTable().enter(bank(0, 5), capture(0, 'red', 5), bank(1, 5), capture(1, 'red', 5));
  expect(table.draft('replace', 'Ana captures').screen.ourCards.colors).toEqual({});
  expect(table.enter(capture(0, 'red', 3)).worded.draft.added.at(-1)).toMatch(/^Our cards: Red: cost ◇3/);
  const values = () => [
    table.screen.ourCards.colors.red.cost,
    table.screen.table.cards[table.card(1, 'Red')].value,
  ];
  table.confirm();
  expect(values()).toEqual([3, 3]);
  table.draft('insert', 'Ben banks', bank(2, 1)).confirm().draft('remove', 'Ana captures').confirm();
  expect(values()).toEqual([3, 3]);
});

describe('a draft', () => {
  test('is asked about if it repeats its turn’s cataclysm, or what another device has just inserted', () => {
    const table = newTable({ level: 'referee' }).enter(
      bank(0, 1),
      { type: 'runOut' },
      { type: 'endTurn' },
      bank(1, 1),
    );
    expect(table.draft('insert', 'Ana banks', { type: 'runOut' }).review.question.misfit.type).toBe('repeat');
    expect(table.act('cancel').draft('insert', 'Ben banks', { type: 'runOut' }).review.question).toBeNull();
    const ana = table.act('cancel').phone(0);
    for (const device of [table, ana]) device.draft('insert', 'runs out', bank(0, 4));
    table.confirm();
    expect(() => ana.confirm()).toThrow('does not fit');
    expect([ana.answer('remove').confirm().pool(0), ana.screen.steps]).toEqual([[1, 4], 5]);
  });

  test('on a phone can only let another player’s entry stand', () => {
    const table = newTable().enter(bank(0, 4), handOver(0, 1), capture(1, 'red'));
    const ana = table.phone(0).draft('remove', 'Ana banks').answer('remove');
    expect(ana.review.question.answers).toEqual([{ answer: { type: 'keep' } }]);
    expect(() => ana.act({ entry: ana.review.question.entry, answer: { type: 'remove' } })).toThrow(
      'no longer being asked',
    );
  });

  test('changes nothing that is stored or that another device sees, and lets the others play on', () => {
    const table = newTable().enter(bank(0, 3), bank(0, 2), capture(0, 'red'));
    const ben = table.phone(1);
    const [stored, seen] = [table.stored, ben.screen];
    table.followUp('changePayment');
    expect([table.stored, ben.screen, table.reopened().colors(0)]).toEqual([stored, seen, ['Red']]);
    ben.enter(bank(1, 5));
    expect(table.screen.draft.prompt).toMatchObject({ type: 'capture', seat: 0 });
    table.enter(capture(0, 'red', 2, [table.card(0, 3)]));
    expect([table.screen.draft, table.pool(0), table.colors(0), table.pool(1)]).toEqual([
      null,
      [2],
      ['Red'],
      [5],
    ]);
    expect([table.undo().pool(0), table.colors(0), table.pool(1)]).toEqual([[3], ['Red'], [5]]);
  });

  test('outlasts a ruling and a change of level, and those outlast it', () => {
    const table = newTable().enter(bank(0, 1), bank(1, 2)).draft('replace', 'Ana banks');
    table.enter(RULING, { type: 'setLevel', level: 'tally' });
    expect(table.reopened().told).toHaveLength(4);
    table.enter(bank(0, 4)).confirm();
    expect([table.pool(0), table.screen.level, table.told.length]).toEqual([[4], 'tally', 4]);
  });

  test('opens payments of its own beside those that another device opens meanwhile', () => {
    const table = newTable()
      .enter(bank(0, 1), bank(1, 2))
      .draft('insert', 'Ben banks', attack(0, 1, 2), bank(2, 3));
    table.phone(2).enter(attack(2, 0, 4), bank(2, 5));
    table.act('review').confirm();
    expect(table.screen.debts.map(({ id, amount }) => [id, amount])).toEqual([
      [1, 2],
      [0, 4],
    ]);
    expect(table.enter(pay(table, 2)).pool(0)).toEqual([1, 2]);
    expect([table.pool(2), checkGame(table.stored).progress.steps]).toEqual([[3, 5], 6]);
  });

  test('is given up if another device takes its entry away, and its next move is not entered for real', () => {
    const table = newTable().enter(bank(1, 2)).draft('replace', 'Ben banks');
    const { id: draft } = table.screen.draft;
    table.phone(1).undo();
    expect(() => table.live.move({ revision: 2, move: bank(1, 3), draft })).toThrow('no longer open');
    expect([table.screen.draft, table.pool(1)]).toEqual([null, []]);
  });

  test('that cannot be stored changes nothing, and stays open', () => {
    const table = newTable().enter(bank(0, 1), bank(0, 2)).draft('replace', 'banks ◇1', bank(0, 5));
    table.store.db.exec(
      `CREATE TEMP TRIGGER full BEFORE INSERT ON log BEGIN SELECT raise(ABORT, 'full'); END`,
    );
    expect(() => table.confirm()).toThrow('full');
    expect(table.reopened().pool(0)).toEqual([1, 2]);
    table.store.db.exec('DROP TRIGGER full');
    expect(table.confirm().pool(0)).toEqual([2, 5]);
  });

  test('teaches a color’s cost only once it is confirmed', () => {
    const table = newTable()
      .enter(bank(0, 3), bank(1, 1))
      .draft('insert', 'Ben banks', capture(0, 'red', 3));
    expect(listProfiles(table.store)[0].cards.colors).toEqual({});
    expect(listProfiles(table.confirm().store)[0].cards.colors).toEqual({ red: { cost: 3, value: 3 } });
  });
});

test('a follow-up is one step, which one undo takes back', () => {
  const table = newTable({ deck: STANDARD_DECK }).enter(
    bank(1, 5),
    { type: 'setWard', seat: 1, card: face('Ward of Red') },
    bank(0, 2),
  );
  table.enter({ ...attack(0, 1, null, true), using: face('Bolt') });
  const pools = () => [table.pool(0), table.pool(1)];
  expect(table.followUp('enhance').told.slice(-2)).toEqual([
    'Ana attacks Ben with Bolt and Amplify: power 7.',
    'Ben pays Ana ◇5, short of ◇7.',
  ]);
  table.undo().followUp('spendWard');
  expect([pools(), table.worded.paid]).toEqual([[[], [2, 5]], ['Ana pays Ben ◇2.']]);
  table.undo().followUp('defend');
  expect(table.screen.draft.prompt).toEqual({ type: 'payment', debt: 0, defending: true });
  table.act('cancel');
  expect(pools()).toEqual([[2, 5], []]);
  table.enter({ ...capture(0, 'red'), card: face('Red') }).followUp('onlyConjured');
  expect([pools()[0], table.screen.table.zone.length, table.undo().colors(0)]).toEqual([[2, 5], 1, ['Red']]);
});

test('a correction adds to the log what it changes, however long the game', () => {
  const added = (entries) => {
    const table = newTable();
    for (let entry = 0; entry < entries; entry++)
      table.live.host.enter(table.outcomeOf(bank(entry % 3, 1 + (entry % 5))));
    table
      .draft('replace', 'Ana banks ◇1', {
        ...capture(0, 'red', 0),
        card: colorCard('red', { cost: 0, value: 1 }),
      })
      .confirm();
    return JSON.stringify(table.stored.log.at(-1)).length;
  };
  expect(added(150)).toBeLessThan(added(10) + 50);
});

test.each(['kept', 'forgotten'])(
  'a ruling and a taught card outlast an undo past them, with the profile %s',
  (profile) => {
    const zap = { name: 'Zap', value: 1, effect: { type: 'attack', power: 3, targets: 'one' } };
    const table = newTable();
    if (profile === 'forgotten') forgetProfile(table.store, listProfiles(table.store)[0].id);
    table
      .enter(bank(0, 1), RULING)
      .enter({ type: 'learn', ourCards: { ...table.screen.ourCards, actions: [zap] } });
    expect(table.told.at(-1)).toMatch(/^Our cards: Zap: worth ◇1, “Attack one opponent with power 3/);
    const again = table.undo().undo().undo().enter(bank(0, 2)).reopened();
    expect(again.screen.faces).toContainEqual(zap);
    expect(rulingsFor(table.store, again.journal).thisGame).toMatchObject([{ decision: 'b' }]);
  },
);

test('correcting the winner a week later leaves the date and length, and playing on does not', () => {
  const table = newTable();
  vi.advanceTimersByTime(60_000);
  table.enter(bank(0, 1), { type: 'end', winners: [0] });
  const [{ result, ...row }, { playedMs }] = [rowOf(table), table.screen];
  vi.advanceTimersByTime(7 * 86_400_000);
  table.followUp('changeWinner').enter({ type: 'end', winners: [1] }, RULING);
  expect([rowOf(table), table.screen.playedMs]).toEqual([
    { ...row, result: result.replace('0', '1') },
    playedMs,
  ]);
  table.undo().undo().undo().enter(bank(0, 1));
  expect(rowOf(table).played_at).toBe(Date.now());
});

test('a game file whose correction does not fit its log is refused', () => {
  const table = newTable().enter(bank(0, 1)).draft('replace', 'banks', bank(0, 2)).confirm();
  const harmed = (harm) => {
    const game = table.stored;
    harm(game.log[1].move.edits);
    return () => checkGame(game);
  };
  expect(harmed((edits) => (edits[0].remove = ['9.0']))).toThrow('not in the log');
  expect(harmed((edits) => (edits[1].add[0].faces = []))).toThrow('what is printed on it');
  expect(harmed((edits) => (edits[1].add[0].moved[0].to.seat = 5))).toThrow('not at the table');
});

test('a game file of version 3 opens with its correction, and its undo', async () => {
  const [store, text] = [newStore(), fixture('table-v3.json')];
  await admitText(store, text);
  const table = new Device(store, openCompanion(store, JSON.parse(text).game.id));
  expect(table.log.filter(({ mark }) => mark).map(({ mark, text }) => `${mark}: ${text}`)).toEqual([
    'corrected: Ana banks ◇3.',
    'struck: Ana banks ◇4.',
    'corrected: Ana pays Ben ◇3.',
    'struck: Ana pays Ben ◇4, with no change from ◇3.',
  ]);
  expect([table.screen.table.seats[1].poolTotal, table.undo().undo().undo().pool(1)]).toEqual([3, [1, 4]]);
});
