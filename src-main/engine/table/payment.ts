import { breach, type Breach } from '@shared/play/breach';
import type { CardId } from '@shared/game/cards';
import type { Debt, PaymentReview } from '@shared/play/table-view';
import { completeColors, handOver, isComplete } from './sets';
import { remove, totalValue, type Table } from './table';
import { hasWinningSets } from './winning';

/** O16, R8: never the hand or a set-up ward, and colors only to another player. */
export function payableCards(table: Table, debt: Debt): CardId[] {
  const { pool, collection } = table.seats[debt.seat];
  const cards = pool.slice();
  if (debt.to !== null) for (const held of collection) cards.push(held.card);
  return cards;
}

export function checkPayable(table: Table, debt: Debt, cards: readonly CardId[]): Breach | null {
  const payable = payableCards(table, debt);
  if (new Set(cards).size < cards.length) return breach('O17', 'paidTwice');
  if (cards.every((card) => payable.includes(card))) return null;
  return debt.to === null ? breach('R5', 'notFromPool') : breach('O16', 'notFromTable');
}

/** R8: a debt is covered, or everything payable is given and the rest forgiven. */
export function checkPayment(table: Table, debt: Debt, cards: readonly CardId[]): Breach | null {
  const unpayable = checkPayable(table, debt, cards);
  if (unpayable) return unpayable;
  const total = totalValue(table, cards);
  const payable = payableCards(table, debt);
  if (total >= debt.amount || cards.length === payable.length) return null;
  return totalValue(table, payable) < debt.amount
    ? breach('R8', 'mustGiveAll', { owed: debt.amount })
    : breach('R8', 'underpaid', { total, owed: debt.amount });
}

/** No card can be held back, so there is nothing to choose. */
export function isForced(table: Table, debt: Debt): boolean {
  const payable = payableCards(table, debt);
  const total = totalValue(table, payable);
  return payable.every((card) => total - table.cards[card].value < debt.amount);
}

/** O12, O18. With no recipient the cards only leave the pool, and the caller discards them. */
export function pay(table: Table, debt: Debt, cards: readonly CardId[]): void {
  for (const card of cards) {
    const pooled = remove(table.seats[debt.seat].pool, card);
    if (debt.to === null) continue;
    if (pooled) table.seats[debt.to].pool.push(card);
    else handOver(table, debt.seat, debt.to, card);
  }
}

export function reviewPayment(table: Table, debt: Debt, cards: readonly CardId[]): PaymentReview {
  const total = totalValue(table, cards);
  const { collection } = table.seats[debt.seat];
  const kept = collection.filter((held) => !cards.includes(held.card));
  const given = collection.filter((held) => cards.includes(held.card));
  const { to } = debt;
  return {
    total,
    lostChange: Math.max(0, total - debt.amount),
    breaks: completeColors(table, collection).filter((color) => !isComplete(table, kept, color)),
    handsOverWin:
      to !== null &&
      !hasWinningSets(table, to) &&
      hasWinningSets(table, to, [...table.seats[to].collection, ...given]),
  };
}
