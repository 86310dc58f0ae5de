import type { GameEvent } from '@shared/digital/events';
import type { Move } from '@shared/digital/moves';
import type { DigitalPosition } from '@shared/digital/position';
import { Refused } from '@shared/refusal';
import type { Seat } from '@shared/table';
import { completeColors } from '../table/sets';
import { suggestPayment } from '../table/suggestion';
import type { Materials } from '../table/table';
import { answer, concede } from './answers';
import { checkMove } from './check';
import { runOn } from './flow';
import { gameAt, openTask, positionOf, type Game } from './game';
import { activationDebt, makePlay } from './plays';

export interface Outcome {
  /** The move with any suggested payment spelled out. */
  move: Move;
  events: GameEvent[];
  position: DigitalPosition;
}

/** Applies a move in place without checking it. Only for moves that the engine itself listed. */
export function applyListed(game: Game, move: Move): void {
  const task = openTask(game);
  if (move.type === 'concede') concede(game, task?.seat ?? game.active, move.endsGame);
  else if (task) answer(game, task, move);
  else makePlay(game, move);
  runOn(game);
}

function spellOut(game: Game, move: Move): Move {
  const task = openTask(game);
  if (move.type === 'capture')
    return { ...move, pay: move.pay ?? suggestPayment(game, activationDebt(game, move.card)) };
  if (move.type === 'pay' && task?.type === 'pay')
    return { ...move, cards: move.cards ?? suggestPayment(game, task) };
  return move;
}

function setChanges(before: DigitalPosition, after: Game): GameEvent[] {
  return after.seats.flatMap(({ collection, out }, seat): GameEvent[] => {
    const had = completeColors(after, before.seats[seat].collection);
    const has = completeColors(after, collection);
    return [
      ...had
        .filter((color) => !out && !has.includes(color))
        .map((color) => ({ type: 'setBroken', seat, color }) as const),
      ...has
        .filter((color) => !had.includes(color))
        .map((color) => ({ type: 'setCompleted', seat, color }) as const),
    ];
  });
}

/** The one authoritative step: checks the move, and leaves the old position as it was. Throws Refused. */
export function step(materials: Materials, position: DigitalPosition, seat: Seat, asked: Move): Outcome {
  const game = gameAt(materials, position);
  const refusal = checkMove(game, seat, asked);
  if (refusal) throw new Refused(refusal);
  const move = spellOut(game, asked);
  const events: GameEvent[] = [];
  game.events = events;
  applyListed(game, move);
  events.splice(game.result ? -1 : events.length, 0, ...setChanges(position, game));
  return { move, events, position: positionOf(game) };
}
