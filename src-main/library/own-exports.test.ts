import { expect, test } from 'vitest';
import { cardsOf, isBankable, isCast, isCataclysm, isCollectable } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { Refused } from '@shared/data/refusal';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { below, pick, seededRandom } from '../engine/random';
import { overRandomGames, randomGame } from '../engine/testing/random-games';
import { openCompanion } from '../games/testing/connections';
import { startCompanionGame } from '../games/companion/setup';
import { checkGame } from './check-game';
import { replayOf } from './replay';
import { inEnglish, newStore } from './testing/files';
import { person, sampleGame } from './testing/sample-games';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Eve', 'Fay'];
const FACES = cardsOf(STANDARD_DECK);

test('any digital game passes the check, whatever its house rules', () =>
  overRandomGames(2, ({ players, seed, rules }) => {
    const store = newStore();
    const journal = sampleGame(store, {
      players: NAMES.slice(0, players).map(person),
      seed,
      rules,
      steps: 0,
    });
    for (const made of randomGame({ players, seed, rules, mostSteps: 150 })) journal.record(made.seat, made);
    expect(checkGame(store.games.read(journal.header.id))).toMatchObject({
      movesChecked: true,
      progress: { steps: journal.timeline.length, result: journal.timeline.position.result },
    });
  }));

/** With no regard for the rules, or for what is on the table. */
function anyMove(random, { seats, cards, debts }) {
  const seat = () => below(random, seats.length);
  const card = () => Math.max(0, cards.length - 1 - below(random, 8));
  const face = (fits) => pick(random, FACES.filter(fits));
  const [debt, color, using] = [debts[0]?.id ?? 0, pick(random, COLORS), null];
  const to = pick(random, [
    null,
    { at: 'zone' },
    { at: 'pool', seat: seat() },
    { at: 'wards', seat: seat() },
    { at: 'collection', seat: seat(), color },
  ]);
  const collectable = face(isCollectable);
  return pick(random, [
    { type: 'bank', seat: seat(), card: face(isBankable) },
    { type: 'conjure', seat: seat(), card: collectable },
    {
      type: 'capture',
      seat: seat(),
      card: pick(random, [card(), collectable]),
      color: collectable.effect.color ?? color,
      pay: null,
    },
    { type: 'setWard', seat: seat(), card: face(({ effect }) => effect.type === 'ward') },
    { type: 'attack', seat: seat(), using, enhancements: [], color: null, target: seat(), power: 3 },
    { type: 'defend', debt, ward: null, outcome: { held: true, amount: 2 } },
    { type: 'pay', debt, cards: null },
    ...[[], [card()], [card(), card()]].map((picks) => ({
      type: 'cast',
      seat: seat(),
      card: face(isCast),
      target: pick(random, [null, seat()]),
      picks,
      lost: null,
    })),
    { type: 'cataclysm', card: face(isCataclysm), mana: 2, lost: null, colorsTo: 'zone' },
    { type: 'moveCard', card: pick(random, [card(), face(() => true)]), to, correction: true },
    { type: 'revalue', card: card(), cost: 1, value: 2 },
    below(random, 12) === 0 ? { type: 'leave', seat: seat() } : { type: 'endTurn' },
  ]);
}

test.each([2, 3, 4, 5, 6])('any table game of %i passes the check, and replays', (players) => {
  const [store, random] = [newStore(), seededRandom(players)];
  const deck = players % 2 ? STANDARD_DECK : null;
  const setup = {
    names: NAMES.slice(0, players),
    level: 'scorekeeper',
    deck,
    rules: DEFAULT_RULES,
    profileName: 'Ours',
  };
  const table = openCompanion(store, startCompanionGame(store, setup));
  const { timeline, header } = table.journal;
  for (let tries = 0; tries < 150; tries++) {
    try {
      if (timeline.position.result || below(random, 15) === 0) table.undo(timeline.revision);
      else table.move({ revision: timeline.revision, move: anyMove(random, timeline.position) });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
  expect(timeline.length).toBeGreaterThan(30);
  expect(checkGame(store.games.read(header.id)).progress.steps).toBe(timeline.length);
  expect(inEnglish(replayOf(table.journal).turningPoints)).not.toContain('');
});
