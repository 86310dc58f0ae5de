import type { CompanionMoveOf } from '@shared/play/companion/moves';
import type { Playable } from '@shared/play/companion/offers';
import type { Seat } from '@shared/play/table';
import type { Session } from './session.svelte';
import OtherActionSheet from './sheets/plays/OtherActionSheet.svelte';

type Pointed = Pick<CompanionMoveOf<'cast'>, 'seat' | 'card' | 'target' | 'picks'>;

/** Plays an action card, after asking for whatever it must be pointed at. */
export function cast(session: Session, seat: Seat, { card, isPointed, asks }: Playable): void {
  if (isPointed) session.prompt({ type: 'cast', seat, card, asks });
  else playPointed(session, { seat, card, target: null, picks: [] }, asks);
}

/** Plays an action card that needs no more pointing, after asking what is still open. */
export function playPointed(session: Session, pointed: Pointed, asks?: Playable['asks']): void {
  const move = { type: 'cast', ...pointed, lost: null, atOnce: session.offers.paysAtOnce } as const;
  if (asks === 'outcome') session.open(OtherActionSheet, { seat: move.seat, card: move.card });
  else if (asks === 'losses') session.prompt({ type: 'losses', move });
  else void session.play(move);
}
