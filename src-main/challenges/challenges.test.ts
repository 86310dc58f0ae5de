import { expect, test } from 'vitest';
import { shareLine, streaksOf } from '@shared/challenges/daily';
import { CHARACTERS } from '@shared/play/characters';
import { daysAfter } from '@shared/data/days';
import { english } from '@shared/text/english';
import { createThinker } from '../bots/thinker';
import { step } from '../engine/digital/step';
import { digitalMode, materialsFor } from '../games/digital/mode';
import { startRematch } from '../games/digital/setup';
import { challenger, chooseChallenger } from '../games/last-setup/challenger';
import { lastSetup } from '../games/last-setup/digital';
import { Journal, progressOf } from '../games/journal';
import { openDigital } from '../games/testing/connections';
import { exportGame } from '../library/export';
import { playOn } from '../library/replay';
import { admitText, exportedText, gameText, newStore, scratchFile } from '../library/testing/files';
import { person, playSteps, sampleGame } from '../library/testing/sample-games';
import { emptyBin } from '../store/bin';
import { markAssisted } from '../store/help';
import { deleteGame, restoreGame, summaryOf } from '../store/library';
import { daily, dealOf, startDaily } from './daily';
import { climb, ladder } from './ladder';

const open = (store, id) => Journal.open(store, digitalMode, id);

/** The challenger only ever passes, so the game is the rivals' doing. No worker can start from that folder. */
function passThrough(store, id) {
  return new Promise((done) => {
    const live = openDigital(
      open(store, id),
      { thinker: createThinker('nowhere'), pace: () => 'instant' },
      (screen) => {
        if (screen.view.result) done(live.journal.timeline.steps.map(({ move }) => move));
        else if (!screen.automatic) {
          const move = screen.view.moves.find(({ type }) => type === 'endTurn') ?? screen.view.moves[0];
          setImmediate(() => live.move(screen.revision, 0, move));
        }
      },
    );
    live.host.begin();
  });
}

function concedeAs(store, id, seat) {
  const journal = open(store, id);
  while (journal.timeline.position.active !== seat || journal.timeline.position.tasks.length > 0)
    playSteps(journal, 1);
  const move = { type: 'concede', endsGame: true };
  journal.record(seat, step(materialsFor(journal.header), journal.timeline.position, seat, move));
}

test('one date is one game on any computer, whatever its owner is called, and another date is another', async () => {
  const [here, there] = [newStore(), newStore()];
  sampleGame(there, { players: [person(dealOf('2027-01-05').rivals[0].name), person('Bo')], steps: 0 });
  const setup = lastSetup(there);
  const [ours, theirs] = await Promise.all(
    [here, there].map((store) => passThrough(store, startDaily(store, '2027-01-05'))),
  );
  expect(ours.length).toBeGreaterThan(30);
  expect(theirs).toEqual(ours);
  expect(lastSetup(there)).toEqual(setup);

  const deals = Array.from({ length: 400 }, (_, days) => dealOf(daysAfter('2027-01-01', days)));
  expect(new Set(deals.map(({ seed }) => seed)).size).toBe(400);
  const levels = deals.flatMap(({ rivals }) => rivals.map(({ bot }) => bot));
  expect([levels.length, new Set(levels)]).toEqual([800, new Set(['adept', 'apprentice'])]);
});

test('a deal is played once, and its result outlives its game', () => {
  const store = newStore();
  const id = startDaily(store, '2027-02-28');
  expect(startDaily(store, '2027-02-28')).toBe(id);
  expect(shareLine(daily(store, '2027-02-28'), '2027-02-28')).toBeNull();
  const { result, round } = playSteps(open(store, id)).timeline.position;
  const { attempts } = daily(store, '2027-02-28');
  const outcome = result.winners.includes(0) ? 'won' : 'lost';
  const sets = JSON.parse(store.db.prepare('SELECT sets FROM seats WHERE seat = 0').pluck().get());
  expect(attempts).toEqual({ '2027-02-28': { gameId: id, outcome, assisted: false, rounds: round, sets } });

  deleteGame(store.db, id);
  emptyBin(store.db);
  expect(() => startDaily(store, '2027-02-28')).toThrow('new one tomorrow');
  concedeAs(store, startDaily(store, '2027-03-01'), 0);
  expect(english.say(shareLine(daily(store, '2027-03-01'), '2027-03-01'))).toBe(
    'Colōris Arcānum 2027-03-01 ☆☆☆ lost in 1 round · 2 days in a row',
  );
  startDaily(store, '2027-03-02');
  expect(streaksOf(daily(store, '2027-03-02'))).toEqual({ current: 2, best: 2 });
  expect(streaksOf(daily(store, '2027-03-03'))).toEqual({ current: 0, best: 2 });
});

test('the ladder opens one rung for each win', () => {
  const store = newStore();
  const [first, second, third] = CHARACTERS;
  expect(() => climb(store, second.id)).toThrow(`Beat ${first.name} first.`);
  const id = climb(store, first.id);
  expect(climb(store, first.id)).toBe(id);
  concedeAs(store, id, 0);
  expect(ladder(store).slice(0, 2)).toMatchObject([{ tries: 1, isBeaten: false }, { isOpen: false }]);
  concedeAs(store, climb(store, first.id), 1);
  expect(open(store, climb(store, second.id)).header.players[1]).toMatchObject({
    name: second.name,
    style: second.style,
  });
  expect(() => climb(store, third.id)).toThrow('first');
});

const DAY = '2027-03-01';
const today = (store) => daily(store, DAY).attempts[DAY];

test('a deal that ends at dusk with no winner is drawn', () => {
  const store = newStore();
  const id = startDaily(store, DAY);
  const result = { reason: 'dusk', winners: [] };
  store.games.extend(id, 0, [], { ...progressOf(open(store, id).tableAt(0), 0), round: 30, result });
  expect(english.say(shareLine(daily(store, DAY), DAY))).toBe(
    `Colōris Arcānum ${DAY} ☆☆☆ drawn in 30 rounds`,
  );
});

test('help earns no star and opens no rung, even once the game is gone, and the deal still counts as played', () => {
  const store = newStore();
  const [deal, rung] = [startDaily(store, DAY), climb(store, 'pip')];
  for (const id of [deal, rung]) {
    markAssisted(store.db, id, 0);
    const { players } = open(store, id).header;
    const sets = players.map(() => ['red', 'white', 'grey']);
    store.games.extend(id, 0, [], { steps: 0, round: 9, sets, result: { reason: 'sets', winners: [0] } });
    deleteGame(store.db, id);
  }
  emptyBin(store.db);
  expect(english.say(shareLine(daily(store, DAY), DAY))).toContain('☆☆☆ won in 9 rounds, with help');
  expect(streaksOf(daily(store, DAY)).current).toBe(1);
  expect(ladder(store).slice(0, 2)).toMatchObject([
    { isBeaten: false, hasAssistedWin: true },
    { isOpen: false },
  ]);
});

test('deleting an unfinished deal does not deal it again', () => {
  const store = newStore();
  const id = startDaily(store, DAY);
  deleteGame(store.db, id);
  expect(() => startDaily(store, DAY)).toThrow('new one tomorrow');
  restoreGame(store.db, id);
  expect(startDaily(store, DAY)).toBe(id);
  deleteGame(store.db, id);
  emptyBin(store.db);
  expect(() => startDaily(store, DAY)).toThrow('new one tomorrow');
  expect([today(store).outcome, streaksOf(daily(store, DAY)).current]).toEqual(['abandoned', 0]);
});

test('a challenge is exported only once it is over', async () => {
  const store = newStore();
  const ordinary = sampleGame(store, { steps: 0 }).header.id;
  const [deal, rung] = [startDaily(store, DAY), climb(store, 'pip')];
  const exported = async () => {
    const text = await exportedText(store);
    return [ordinary, deal, rung].filter((id) => text.includes(id));
  };
  await expect(exportGame(store, deal, scratchFile(''))).rejects.toThrow('once it is over');
  expect(await exported()).toEqual([ordinary]);
  concedeAs(store, deal, 0);
  expect(await exported()).toEqual([ordinary, deal]);
});

test('no import replaces a loss or earns a rung, and a challenge’s own file comes back unmarked', async () => {
  const [store, elsewhere] = [newStore(), newStore()];
  const id = climb(store, 'pip');
  const unfinished = gameText(store, id);
  await admitText(elsewhere, unfinished);
  concedeAs(elsewhere, id, 1);
  const won = gameText(elsewhere, id);
  concedeAs(store, id, 0);
  const lost = gameText(store, id);
  const isMarked = async (text) => {
    deleteGame(store.db, id);
    emptyBin(store.db);
    await admitText(store, text);
    return summaryOf(store.db, id).players[0].assisted;
  };
  expect([await isMarked(lost), await isMarked(won), await isMarked(unfinished)]).toEqual([
    false,
    true,
    true,
  ]);
  concedeAs(store, id, 1);
  expect(ladder(store)[0]).toMatchObject({ isBeaten: false, hasAssistedWin: false, tries: 1 });

  const next = climb(store, 'pip');
  await admitText(elsewhere, gameText(store, next));
  concedeAs(elsewhere, next, 1);
  expect(await admitText(store, gameText(elsewhere, next))).toEqual(['updated']);
  expect(ladder(store)[0]).toMatchObject({ isBeaten: false, hasAssistedWin: true });
});

test('each player has their own challenges, which follow a rename or a merge and not the last game', () => {
  const store = newStore();
  const ada = chooseChallenger(store, 'Ada');
  concedeAs(store, climb(store, 'pip'), 1);
  const hers = startDaily(store, DAY);
  sampleGame(store, { players: [person('Cy'), person('Di')], steps: 0 });
  store.players.rename(ada, 'Adele');
  expect([challenger(store).name, startDaily(store, DAY)]).toEqual(['Adele', hers]);

  const bo = chooseChallenger(store, 'Bo');
  expect([ladder(store)[0].isBeaten, today(store)]).toEqual([false, undefined]);
  expect(open(store, startDaily(store, DAY)).names[0]).toBe('Bo');
  store.players.merge(ada, bo);
  expect(ladder(store)[0].isBeaten).toBe(true);
  expect(() => chooseChallenger(store, ' ')).toThrow('needs a name');
});

test('trying a bot’s move again, and a rematch of that, makes no person of the bot and no bot of a person', () => {
  const store = newStore();
  chooseChallenger(store, 'Ada');
  const id = climb(store, 'pip');
  concedeAs(store, id, 0);
  const again = (players) => playOn(store, open(store, id), 0, players);
  const retried = again([{ name: 'Ada', bot: 'adept' }, person('Pip')]);
  expect(open(store, startRematch(store, retried)).header.players).toMatchObject([
    { name: 'Pip', bot: 'apprentice' },
    { name: 'Ada', bot: null },
  ]);
  expect(() => again([person('Ada'), person('Pip')])).toThrow('Give the person in seat 2 their own name');
  expect(store.players.list()).toMatchObject([{ name: 'Ada' }]);

  const among = sampleGame(store, { rules: { setsToWin: 1 } });
  const alone = playOn(store, among, 0, [person('Ada'), { name: 'Bo', bot: 'adept' }]);
  expect(open(store, startRematch(store, alone)).header.players).toMatchObject([person('Ada'), person('Bo')]);
});
