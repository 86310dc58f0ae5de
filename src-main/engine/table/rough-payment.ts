// Paying from a collection that is too large to search. It first settles how much of each color may go, since that
// decides what happens to the sets, and then picks among those cards.
import type { Seat } from '@shared/play/table';
import { isWild, makesSet } from './sets';
import { harmOf, type Stake } from './stakes';
import { setsToWin, type Table } from './table';
import { hasWinningSets } from './winning';

/** Cards that may go, and what would come of it if all of them did. */
interface Allowance {
  stakes: Stake[];
  value: number;
  /** The payer's sets that break. */
  broken: number;
  /** The colors of which the payee has a set, and those that the payee's wilds could make one. */
  completed: number;
  inReach: number;
}

const NOTHING: Allowance = { stakes: [], value: 0, broken: 0, completed: 0, inReach: 0 };

/** Of allowances that do the same to the sets, only the one that is worth most matters. */
function richestOf(allowances: Allowance[]): Allowance[] {
  const richest = new Map<string, Allowance>();
  for (const its of allowances) {
    const key = `${its.broken} ${its.completed} ${its.inReach}`;
    if (its.value > (richest.get(key)?.value ?? -1)) richest.set(key, its);
  }
  return [...richest.values()];
}

/** None of a color, its dearest card, its dearest two, and so on. */
function allowancesOfColor(table: Table, stakes: Stake[], theirWilds: number): Allowance[] {
  const { mine, theirs, size } = stakes[0];
  const dearest = stakes.toSorted((a, b) => b.value - a.value);
  const allowances: Allowance[] = [];
  for (let cards = 0, real = 0, value = 0; cards <= dearest.length; cards++) {
    const isKept = makesSet(table, size, mine.cards - cards, mine.real - real);
    allowances.push({
      stakes: dearest.slice(0, cards),
      value,
      broken: Number(makesSet(table, size, mine.cards, mine.real) && !isKept),
      completed: Number(makesSet(table, size, theirs.cards + cards, theirs.real + real)),
      inReach: Number(makesSet(table, size, theirs.real + theirWilds + cards, theirs.real + real)),
    });
    value += dearest.at(cards)?.value ?? 0;
    if (!dearest.at(cards)?.isWild) real++;
  }
  return richestOf(allowances);
}

function allowancesOf(table: Table, stakes: Stake[], theirWilds: number): Allowance[] {
  let allowances = [NOTHING];
  for (const color of new Set(stakes.map(({ held }) => held.color))) {
    const ofColor = stakes.filter(({ held }) => held.color === color);
    const more = allowancesOfColor(table, ofColor, theirWilds);
    allowances = richestOf(
      allowances.flatMap((before) =>
        more.map((its) => ({
          stakes: before.stakes.concat(its.stakes),
          value: before.value + its.value,
          broken: before.broken + its.broken,
          completed: before.completed + its.completed,
          inReach: before.inReach + its.inReach,
        })),
      ),
    );
  }
  return allowances;
}

/** Covers `short` with the cards that pay most for their harm, and leaves out any that are then not needed. */
function cover(allowed: Stake[], short: number): Set<Stake> {
  const given: Stake[] = [];
  let spare = -short;
  for (const stake of allowed.toSorted((a, b) => b.value / b.harm - a.value / a.harm)) {
    if (spare >= 0) break;
    given.push(stake);
    spare += stake.value;
  }
  const needed = new Set(given);
  for (const stake of given.reverse()) {
    if (stake.value > spare) continue;
    needed.delete(stake);
    spare -= stake.value;
  }
  return needed;
}

/** Some of `stakes`, in their order, that cover `short`. All of them together must. */
export function roughPayment(table: Table, stakes: Stake[], payee: Seat, short: number): Stake[] {
  const theirs = table.seats[payee].collection;
  const theirWilds = theirs.filter(({ card }) => isWild(table, card)).length;
  const hadWon = hasWinningSets(table, payee);
  let best = stakes;
  let leastHarm = Infinity;
  // A wild can complete any set, so there is a try without them.
  for (const usable of [stakes.filter((stake) => !stake.isWild), stakes]) {
    const mildestFirst = allowancesOf(table, usable, theirWilds)
      .filter(({ value }) => value >= short)
      .sort((a, b) => a.broken - b.broken || a.completed - b.completed);
    const isSafe = ({ inReach }: Allowance): boolean => inReach < setsToWin(table, payee);
    const isShortOfAWin = ({ completed }: Allowance): boolean => completed < setsToWin(table, payee);
    for (const allowance of [
      mildestFirst.at(0),
      mildestFirst.find(isShortOfAWin),
      mildestFirst.find(isSafe),
    ]) {
      if (!allowance) continue;
      const chosen = cover(allowance.stakes, short);
      const given = stakes.filter((stake) => chosen.has(stake));
      const wins = !hadWon && hasWinningSets(table, payee, theirs.concat(given.map(({ held }) => held)));
      const harm = harmOf(table, given, wins);
      if (harm < leastHarm) [best, leastHarm] = [given, harm];
    }
  }
  return best;
}
