import type { Move } from '@shared/play/digital/moves';
import type { SeatView } from '@shared/play/digital/view';
import { wholeDiscard } from '../bots/discards';
import { ARCHMAGE } from '../bots/levels';
import { openTask, type Game } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { moveKey } from '../engine/digital/likeness';
import { step } from '../engine/digital/step';
import { firstPayments } from '../puzzles/choices';

const MOST_PAYMENTS = 8;

/** A player’s moves in a row. */
export type Plan = Move[];

function withAsManyCards(game: Game, first: Move, played: Move): Move {
  if (first.type !== 'discardDown' || played.type !== 'discardDown') return first;
  return wholeDiscard(game, first.cards, played.cards.length);
}

/**
 * The plans to weigh a played move against: those that begin `alike`, and `others`. Each one's first move has its payment
 * spelled out. `game` is any deal that fits the view.
 */
export function plansBeside(played: Move, view: SeatView, game: Game): { alike: Plan[]; others: Plan[] } {
  const debt = openTask(game);
  const payments = debt?.type === 'pay' ? firstPayments(game, debt, MOST_PAYMENTS) : [];
  const single = [
    ...(played.type === 'capture' ? [{ ...played, pay: null }] : []),
    ...payments.map((cards): Move => ({ type: 'pay', cards })),
    ...(played.type === 'defend' || played.type === 'react' ? legalMoves(game) : []),
  ];
  const spelled = (move: Move): Move => step(game, game, view.seat, withAsManyCards(game, move, played)).move;
  const plans = [
    ...ARCHMAGE.plans(view, view.moves).map(({ moves }) => moves),
    ...single.map((move) => [move]),
  ].map(([first, ...rest]) => [spelled(first), ...rest]);
  const keys = plans.map(([first]) => moveKey(view, first));
  const playedKey = moveKey(view, spelled(played));
  const distinct = plans.filter((_, at) => keys.indexOf(keys[at]) === at);
  const isAlike = ([first]: Plan): boolean => moveKey(view, first) === playedKey;
  return { alike: distinct.filter(isAlike), others: distinct.filter((plan) => !isAlike(plan)) };
}
