// A win by banking and capturing alone, which needs no more of a game than its table.
import { colorsOf, costOf, isBankable, isCollectable, type CardId } from '@shared/game/cards';
import type { Collected } from '@shared/play/table';
import { totalValue, type Table } from '../table/table';
import { playsLeft } from '../table/turns';
import { cardsToWin } from '../table/winning';
import { capturePlays, findConjured, mayCapture } from '../table/zone';
import type { Budget } from './budget';

interface Capture extends Collected {
  cost: number;
  plays: number;
}

/** What the active player may capture, cheapest first and with copies side by side. */
function capturesOf(table: Table, hand: readonly CardId[]): Capture[] {
  const inZone = table.zone.filter((conjured) => mayCapture(table, table.active, conjured));
  return [...inZone.map(({ card }) => card), ...hand.filter((card) => isCollectable(table.cards[card]))]
    .map((card): Capture => {
      // Sets are counted with the wilds placed at best, so it does not matter where one is laid.
      const [color] = colorsOf(table.cards[card]);
      const plays = capturePlays(table, findConjured(table, card));
      return { card, color, cost: costOf(table.cards[card]), plays };
    })
    .sort((a, b) => a.cost - b.cost || a.plays - b.plays || a.color.localeCompare(b.color));
}

/** O17: no change is given, so each cost must be covered by cards of its own. */
function canPay(table: Table, pool: readonly CardId[], costs: readonly number[], budget: Budget): boolean {
  const values = pool.map((card) => table.cards[card].value).sort((a, b) => b - a);
  const isUsed = values.map(() => false);

  /** Cost number `at` still lacks `short`, and `spare` mana may yet be wasted. */
  function covers(at: number, short: number, from: number, spare: number): boolean {
    if (short <= 0) {
      if (spare + short < 0) return false;
      return at + 1 === costs.length || covers(at + 1, costs[at + 1], 0, spare + short);
    }
    let tried = 0;
    for (let index = from; index < values.length && budget.spend(1); index++) {
      if (isUsed[index] || values[index] === tried) continue;
      tried = values[index];
      isUsed[index] = true;
      if (covers(at, short - tried, index + 1, spare)) return true;
      isUsed[index] = false;
    }
    return false;
  }

  const spare = costs.reduce((left, cost) => left - cost, totalValue(table, pool));
  return spare >= 0 && covers(-1, 0, 0, spare);
}

/**
 * The fewest cards with which the active player wins in this turn: those of `hand` to bank, and then those to capture.
 * Null if there are none, or the budget is spent.
 */
export function capturesToWin(table: Table, hand: readonly CardId[], budget: Budget): CardId[] | null {
  const { pool, collection } = table.seats[table.active];
  const captures = capturesOf(table, hand);
  const lacks = (chosen: readonly Capture[]): number =>
    cardsToWin(table, table.active, [...collection, ...chosen]);
  if (!budget.spend(collection.length + captures.length) || lacks(captures) > 0) return null;

  const bankable = hand
    .filter((card) => isBankable(table.cards[card]))
    .sort((a, b) => table.cards[b].value - table.cards[a].value);

  function toBank(chosen: readonly Capture[], plays: number): CardId[] | null {
    const costs = chosen.map(({ cost }) => cost).reverse();
    for (let count = 0; count <= Math.min(plays, bankable.length); count++)
      if (canPay(table, [...pool, ...bankable.slice(0, count)], costs, budget))
        return bankable.slice(0, count);
    return null;
  }

  function winWith(
    chosen: Capture[],
    more: number,
    from: number,
    plays: number,
    mana: number,
  ): CardId[] | null {
    if (!budget.spend(1 + collection.length)) return null;
    const lack = lacks(chosen);
    if (lack > more) return null;
    if (lack === 0) return toBank(chosen, plays)?.concat(chosen.map(({ card }) => card)) ?? null;
    for (let at = from; at < captures.length && captures[at].cost <= mana && !budget.isSpent; at++) {
      const next = captures[at];
      const last = at > from ? captures[at - 1] : null;
      const isCopy = last?.plays === next.plays && table.cards[last.card] === table.cards[next.card];
      if (isCopy || next.plays > plays) continue;
      const found = winWith([...chosen, next], more - 1, at + 1, plays - next.plays, mana - next.cost);
      if (found) return found;
    }
    return null;
  }

  const plays = playsLeft(table);
  const mana = totalValue(table, [...pool, ...bankable.slice(0, plays)]);
  const most = Math.min(captures.length, plays + captures.filter((capture) => capture.plays === 0).length);
  for (let count = lacks([]); count <= most; count++) {
    const found = winWith([], count, 0, plays, mana);
    if (found) return found;
  }
  return null;
}
