import type { Move } from '@shared/play/digital/moves';
import type { Seat } from '@shared/play/table';
import { checkMove } from '../../engine/digital/check';
import { waitingOn, type Game } from '../../engine/digital/game';
import { applyListed } from '../../engine/digital/step';
import { JUDGE, moveIn } from '../levels';
import { knowledgeOf } from '../planner/knowledge';
import { chanceAtEnd, Planner } from '../planner/planner';

/** A playout ends when this many turns have. */
const TURNS_AHEAD = 2;

const PLAYER = new Planner(JUDGE, { widths: [], isWary: true, eagerness: 1 });

/** A seat's chance to win, from what it knows. */
export function chanceOf(game: Game, seat: Seat): number {
  return game.result ? chanceAtEnd(game, seat) : PLAYER.chanceOf(knowledgeOf(game, seat));
}

/**
 * Follows a seat's plan for as long as it fits. Then each seat plays a move at a time, from its own hand, for a few
 * turns. Returns the seat's chance to win from there.
 */
export function playOut(game: Game, plan: readonly Move[], seat: Seat): number {
  let { active } = game;
  let turns = TURNS_AHEAD;
  let next = 0;
  for (let mover = waitingOn(game); mover !== null; mover = waitingOn(game)) {
    if (game.active !== active) {
      active = game.active;
      turns--;
    }
    if (turns <= 0 && game.tasks.length === 0) break;
    const isInPlan = next < plan.length && turns === TURNS_AHEAD && !checkMove(game, seat, plan[next]);
    if (!isInPlan && game.tasks.length === 0) next = plan.length;
    applyListed(game, isInPlan ? plan[next++] : moveIn(game, mover, PLAYER));
  }
  return chanceOf(game, seat);
}
