// The usual plays, each in one tap. Whatever they assume can be changed afterwards, as `follow-ups.ts` offers.
import { costOf, type AnyCard, type Card, type CardId } from '@shared/cards';
import { hueOf, manaCard, type Hue } from '@shared/companion/faces';
import type { CompanionMove, CompanionMoveOf } from '@shared/companion/moves';
import type { CompanionScreen } from '@shared/companion/screen';
import type { Seat } from '@shared/table';
import { facesOfHue, facesOfType, nearestColor, strongestColor } from './cards';
import type { Session } from './session.svelte';
import CaptureSheet from './sheets/CaptureSheet.svelte';

export function bank(session: Session, seat: Seat, value: number): void {
  const card = facesOfType(session.screen, 'mana').find((face) => face.value === value) ?? manaCard(value);
  session.enqueue(() => ({ type: 'bank', seat, card }));
}

function capture({ table }: CompanionScreen, seat: Seat, card: Card | CardId, hue: Hue): CompanionMove {
  return { type: 'capture', seat, card, color: hue === 'wild' ? nearestColor(table, seat) : hue, pay: null };
}

/** Captured if the pool can pay, and otherwise conjured. The player's own claim on such a card goes before their hand. */
export function colorPlay(screen: CompanionScreen, seat: Seat, hue: Hue): CompanionMove | null {
  const { table, level } = screen;
  const wild = hue === 'wild';
  if (level === 'tally')
    return { type: 'countColor', seat, color: wild ? nearestColor(table, seat) : hue, wild };
  const faces = facesOfHue(screen, hue);
  if (faces.length !== 1) return null;
  const [card] = faces;
  if (table.seats[seat].poolTotal < costOf(card)) return { type: 'conjure', seat, card };
  const claimed = table.claims.flatMap((claim) => (claim.seat === seat ? claim.cards : []));
  return capture(screen, seat, claimed.find((id) => hueOf(table.cards[id]) === hue) ?? card, hue);
}

export function playColor(session: Session, seat: Seat, hue: Hue): void {
  if (colorPlay(session.screen, seat, hue)) session.enqueue(() => colorPlay(session.screen, seat, hue));
  else if (!session.sheet) session.open(CaptureSheet, { seat, hue });
}

export function zoneCapture(screen: CompanionScreen, seat: Seat, card: CardId): CompanionMove {
  return capture(screen, seat, card, hueOf(screen.table.cards[card]) ?? 'wild');
}

/** Only a referee knows who is playing. What the active player conjured stays theirs to take after their last play. */
export function takeFromZone(session: Session, card: CardId): void {
  const { table } = session.screen;
  const conjured = table.zone.find((its) => its.card === card);
  if (!session.isReferee)
    return session.open(CaptureSheet, { seat: session.guest?.seat ?? conjured?.by ?? session.seat, card });
  const isOwn =
    conjured?.by === table.active &&
    session.mayEnterFor(table.active) &&
    (conjured.fresh || table.claims.some(({ cards }) => cards.includes(card)));
  session.enqueue(() => zoneCapture(session.screen, isOwn ? table.active : session.player, card));
}

export function defend(
  session: Session,
  debt: number,
  ward: AnyCard | null,
  outcome: CompanionMoveOf<'defend'>['outcome'],
): Promise<void> {
  // The next payment's sheet would cover the way to change this one.
  const isLast = session.screen.debts.every(({ id, parked }) => parked || id === debt);
  return session.play({ type: 'defend', debt, ward, outcome, atOnce: session.paysAtOnce && isLast });
}

/** An attack card, or another that needs only an opponent, played on one by whoever is up. */
export function hit(session: Session, target: Seat, card: Card): void {
  const [seat, { table }] = [session.player, session.screen];
  const { effect } = card;
  const atOnce = session.paysAtOnce;
  session.enqueue(() =>
    effect.type === 'attack'
      ? {
          ...{ type: 'attack', seat, using: card, enhancements: [], power: null, atOnce },
          color: strongestColor(table, seat),
          target: effect.targets === 'all' ? null : target,
        }
      : { type: 'cast', seat, card, target, picks: [], lost: null, atOnce },
  );
}
