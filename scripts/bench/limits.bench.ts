// How long one call can hold the main process, with a deck at its limits.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { serialize } from 'node:v8';
import type { Deck } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { ADEPT, APPRENTICE, moveIn } from '../../src-main/bots/levels';
import { wholeDiscard } from '../../src-main/bots/discards';
import { reasonFor } from '../../src-main/bots/reason';
import { adviceFor, previewMove } from '../../src-main/engine/digital/advice';
import { newGame } from '../../src-main/engine/digital/deal';
import { gameAt, materialsOf, openTask, waitingOn, type Game } from '../../src-main/engine/digital/game';
import { legalMoves } from '../../src-main/engine/digital/legal-moves';
import { step } from '../../src-main/engine/digital/step';
import { seatView } from '../../src-main/engine/digital/view';
import { CROWDED_TABLES, inDebt } from '../../src-main/engine/testing/crowded';
import { median, type Figure } from './figure';

const LARGE_DEBTS = resolve('src-main/decks/fixtures/deck-large-debts.json');

const LABELS = {
  screen: 'a seat’s view and advice',
  preview: 'a preview or a suggested payment',
  move: 'a move',
  bot: 'a bot’s choice',
  hint: 'a hint, less its worker’s search',
};
type Call = keyof typeof LABELS;

/** The calls that the window, a phone or a bot can make at this position, with one move of each type. */
function callsAt(game: Game): [Call, () => unknown][] {
  const seat = waitingOn(game) ?? 0;
  const task = openTask(game);
  const moves = [...new Map(seatView(game, seat).moves.map((move) => [move.type, move])).values()];
  const hint = (move: Move): unknown => {
    const view = seatView(game, seat);
    const discards = task?.type === 'discardDown' ? game.hands[seat].length - task.keep : 0;
    return [ADEPT.options(view, view.moves), reasonFor(view, move), wholeDiscard(game, [], discards)];
  };
  return [
    ['screen', () => serialize([seatView(game, seat), adviceFor(game, seat)])],
    ['bot', () => moveIn(game, seat, ADEPT)],
    ...moves.flatMap((move): [Call, () => unknown][] => [
      ['preview', () => previewMove(game, seat, move)],
      ['move', () => step(game, game, seat, move)],
      ['hint', () => hint(move)],
    ]),
  ];
}

function after(game: Game, move: Move): Game {
  return gameAt(game, step(game, game, waitingOn(game) ?? 0, move).position);
}

/** Each crowded table, what each type of move there asks next, and debts of every size. */
function* positions(): Generator<Game> {
  for (const lay of Object.values(CROWDED_TABLES)) {
    const game = lay();
    yield game;
    for (const move of new Map(legalMoves(game).map((its) => [its.type, its])).values()) {
      const next = after(game, move);
      if (openTask(next)) yield next;
    }
  }
  for (const [pool, collection] of [
    [0, 30],
    [10, 100],
    [100, 300],
    [480, 480],
    [0, 970],
    [970, 0],
  ])
    for (const share of [0.02, 0.3, 0.6, 0.9])
      yield inDebt(Math.round(50 * (pool + collection) * share), pool, collection);

  const materials = materialsOf(JSON.parse(readFileSync(LARGE_DEBTS, 'utf8')) as Deck, DEFAULT_RULES);
  for (let seed = 0; seed < 3; seed++)
    for (let game = newGame(materials, 2, seed); !game.result && game.round < 100;) {
      if (openTask(game)?.type === 'pay') yield game;
      game = after(game, moveIn(game, waitingOn(game) ?? 0, APPRENTICE));
    }
}

/** In milliseconds. Unlike the clock's, it is the same on a busy machine. */
function processorTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export async function measure(): Promise<Figure[]> {
  const slowest = new Map<Call, number>();
  for (const game of positions())
    for (const [call, work] of callsAt(game))
      slowest.set(call, Math.max(median([work, work, work].map(processorTime)), slowest.get(call) ?? 0));
  return [...slowest].map(([call, value]) => ({
    id: `limits.${call}`,
    label: `At a deck’s limits, slowest: ${LABELS[call]}`,
    value,
    unit: 'ms',
    atMost: 100,
  }));
}
