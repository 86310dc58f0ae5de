import { kindOf, type Card } from '@shared/game/cards';
import { asksWhichCards, isAimed, targetsOf } from '@shared/game/effects';
import type { CompanionMoveOf } from '@shared/play/companion/moves';
import type { Seat } from '@shared/play/table';

import type { Session } from './session.svelte';
import OtherActionSheet from './sheets/plays/OtherActionSheet.svelte';

type Pointed = Pick<CompanionMoveOf<'cast'>, 'seat' | 'card' | 'target' | 'picks'>;

/** Plays an action card, after asking for whatever it must be pointed at. */
export function cast(session: Session, seat: Seat, card: Card): void {
  if (isAimed(card.effect) || targetsOf(card.effect).length > 0) session.prompt({ type: 'cast', seat, card });
  else if (card.effect.type === 'tableOnly' && kindOf(card) !== 'deck')
    session.open(OtherActionSheet, { seat, card });
  else playPointed(session, { seat, card, target: null, picks: [] });
}

/** Plays an action card that needs no more pointing, after asking about any choice that its steps leave. */
export function playPointed(session: Session, pointed: Pointed): void {
  const move = { type: 'cast', ...pointed, lost: null, atOnce: session.offers.paysAtOnce } as const;
  if (asksWhichCards(move.card.effect)) session.prompt({ type: 'losses', move });
  else void session.play(move);
}
