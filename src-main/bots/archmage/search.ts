import type { Move } from '@shared/play/digital/moves';
import type { SeatView } from '@shared/play/digital/view';
import type { BotStyle } from '@shared/play/players';
import { copyGame } from '../../engine/digital/game';
import { redealer } from '../../engine/digital/redeal';
import type { Random } from '../../engine/random';
import { ADEPT } from '../levels';
import { candidatesFor } from './candidates';
import { bestByHalving, type Budget } from './halving';
import { playOut } from './playout';

/** A plan's own merit counts as much as this many playouts. */
const TRUST = 20;

/** The first move of the plan that does best when played out on sampled deals of the unseen cards. */
export function search(view: SeatView, random: Random, budget: Budget, style?: BotStyle): Move {
  const plans = candidatesFor(view, style);
  if (plans.length === 1) return plans[0].moves[0];
  return bestByHalving(plans, {
    ...budget,
    nextDeal: redealer(view, random),
    trial: (deal, { moves, liking }) => playOut(copyGame(deal), moves, view.seat) + liking,
    headStart: ({ merit }) => TRUST * merit,
  }).moves[0];
}

/** An attack or a trick is answered without a search, whose length would tell the table that there was a choice. */
export function needsSearch(view: SeatView): boolean {
  const task = view.tasks.at(-1);
  return task?.type !== 'defend' && task?.type !== 'react';
}

export function archmageMove(view: SeatView, random: Random, budget: Budget, style?: BotStyle): Move {
  return needsSearch(view) ? search(view, random, budget, style) : ADEPT.choose(view, view.moves, { style });
}
