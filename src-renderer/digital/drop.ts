import { isCollectable, type CardId } from '@shared/game/cards';
import type { Move, MoveOf } from '@shared/play/digital/moves';
import type { SeatView } from '@shared/play/digital/view';
import type { Selection } from './session.svelte';

type Dropped = MoveOf<'bank' | 'conjure' | 'discard' | 'cast' | 'setWard'>;

/**
 * What dropping a card on a `data-drop` place means: a whole move, or a card picked up with its target chosen.
 * The move may be illegal, in which case the engine says why.
 */
export function meaningOfDrop(
  view: SeatView,
  card: CardId,
  place: string,
  onto: CardId[],
): Dropped | Selection {
  const face = view.cards[card];
  if (!view.hand.includes(card)) return { card };
  if (place === 'discard') return { type: 'discard', card };
  if (place === `seat-${view.seat}`) return isCollectable(face) ? { card } : { type: 'bank', card };
  if (place !== 'zone') return { card, seat: Number(place.slice('seat-'.length)), onto };
  const may = (type: 'capture' | 'conjure'): boolean =>
    view.moves.some((move) => move.type === type && move.card === card);
  // Beside a claim, a color can be conjured only by capturing it at once.
  if (isCollectable(face)) return may('capture') && !may('conjure') ? { card } : { type: 'conjure', card };
  const needsNoAim = (move: Move): move is Dropped =>
    (move.type === 'setWard' || (move.type === 'cast' && move.picks.length === 0 && move.target === null)) &&
    move.card === card;
  return view.moves.find(needsNoAim) ?? { card };
}
