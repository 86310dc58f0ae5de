import type { Move } from '@shared/play/digital/moves';
import type { SeatView } from '@shared/play/digital/view';
import { candidatesFor } from '../bots/archmage/candidates';
import { wholeDiscard } from '../bots/discards';
import { openTask, type Game } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { moveKey } from '../engine/digital/likeness';
import { step } from '../engine/digital/step';
import { firstPayments } from '../puzzles/choices';

const MOST_PAYMENTS = 8;

function withAsManyCards(game: Game, first: Move, played: Move): Move {
  if (first.type !== 'discardDown' || played.type !== 'discardDown') return first;
  return wholeDiscard(game, first.cards, played.cards.length);
}

/** The moves to weigh against the one played, with payments spelled out. `game` is any deal that fits the view. */
export function alternativesTo(played: Move, view: SeatView, game: Game): Move[] {
  const debt = openTask(game);
  const payments = debt?.type === 'pay' ? firstPayments(game, debt, MOST_PAYMENTS) : [];
  const moves = [
    ...(played.type === 'capture' ? [{ ...played, pay: null }] : []),
    ...candidatesFor(view).map((move) => withAsManyCards(game, move, played)),
    ...payments.map((cards): Move => ({ type: 'pay', cards })),
    ...(played.type === 'defend' || played.type === 'react' ? legalMoves(game) : []),
  ];
  const spelled = [played, ...moves].map((move) => step(game, game, view.seat, move).move);
  const keys = spelled.map((move) => moveKey(view, move));
  return spelled.filter((_, index) => index > 0 && keys.indexOf(keys[index]) === index);
}
