import { costOf, type CardId } from '@shared/cards';
import type { Color } from '@shared/colors';
import { breach, type Breach } from '@shared/refusal';
import type { Conjured, Seat } from '@shared/table';
import { mana } from '@shared/words';
import { takeCollected } from './sets';
import { totalValue, type Table } from './table';

export function findConjured(table: Table, card: CardId): Conjured | undefined {
  return table.zone.find((conjured) => conjured.card === card);
}

/** R4 */
export function conjure(table: Table, seat: Seat, card: CardId): void {
  table.zone.push({ card, by: seat, fresh: true });
}

/** R5. With no `conjured` the card comes from the hand, and conjuring it is counted too. */
export function capturePlays(table: Table, conjured: Conjured | undefined): number {
  const { capturePlay } = table.rules;
  if (!conjured) return capturePlay === 'always' ? 2 : 1;
  return capturePlay === 'always' || (capturePlay === 'withConjure' && !conjured.fresh) ? 1 : 0;
}

/** R5 */
export function mayCapture(table: Table, seat: Seat, { by }: Conjured): boolean {
  return table.rules.captureBy === 'anyone' || by === null || by === seat;
}

export function checkCapturer(table: Table, seat: Seat, conjured: Conjured): Breach | null {
  return mayCapture(table, seat, conjured)
    ? null
    : breach('R5', 'Only the player who conjured this card may capture it.');
}

/** O14: unlike a debt, an activation cost is never forgiven. */
export function checkActivation(table: Table, card: CardId, paid: readonly CardId[]): Breach | null {
  const cost = costOf(table.cards[card]);
  const total = totalValue(table, paid);
  if (total >= cost) return null;
  return breach(
    'O14',
    `Capturing ${table.cards[card].name} costs ${mana(cost)}, and ${mana(total)} is not enough.`,
  );
}

/** Moves a card from the zone to a collection. The caller settles its cost. */
export function collect(table: Table, seat: Seat, card: CardId, color: Color): void {
  table.zone = table.zone.filter((conjured) => conjured.card !== card);
  table.seats[seat].collection.push({ card, color });
}

/** A card dropped by an effect is free to all (R5). */
export function dropIntoZone(table: Table, seat: Seat, card: CardId): void {
  takeCollected(table, seat, card);
  table.zone.push({ card, by: null, fresh: false });
}
