import { expect, test } from 'vitest';
import { shareLine, streaksOf } from '@shared/challenges/daily';
import { CHARACTERS } from '@shared/characters';
import { daysAfter } from '@shared/days';
import { createThinker } from '../bots/thinker';
import { step } from '../engine/digital/step';
import { digitalMode, materialsFor } from '../games/digital/mode';
import { lastSetup } from '../games/last-setup/digital';
import { Journal } from '../games/journal';
import { openDigital } from '../games/testing/connections';
import { newStore } from '../library/testing/files';
import { person, playSteps, sampleGame } from '../library/testing/sample-games';
import { emptyBin } from '../store/bin';
import { deleteGame } from '../store/library';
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
  expect(attempts).toEqual({ '2027-02-28': { gameId: id, outcome, rounds: round, sets } });

  deleteGame(store.db, id);
  emptyBin(store.db);
  expect(() => startDaily(store, '2027-02-28')).toThrow('new one tomorrow');
  concedeAs(store, startDaily(store, '2027-03-01'), 0);
  expect(shareLine(daily(store, '2027-03-01'), '2027-03-01')).toBe(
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
