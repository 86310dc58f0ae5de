// Counting sets where wilds differ in the colors that they can stand for (R10, R12).
import { colorsOf, type Card } from './cards';
import { COLORS, type Color, type SetSizes } from './colors';
import type { HouseRules } from './house-rules';

/** A choice of colors is a number with a bit for each, by its place in COLORS. */
const CHOICES = 1 << COLORS.length;

/** By choice of colors, and reused between calls. */
const chosen = new Int32Array(CHOICES);
const unbegun = new Int32Array(CHOICES);
const open = new Int32Array(CHOICES);
const unfilled = new Int32Array(CHOICES);

export interface WildFit {
  sets: number;
  /** The fewest further cards that would win. */
  toWin: number;
  /** For each color of the best sets, how many wilds it needs. */
  needs: Map<Color, number>;
}

function bitsOf(colors: readonly Color[]): number {
  return colors.reduce((bits, color) => bits | (1 << COLORS.indexOf(color)), 0);
}

/**
 * Tries every choice of colors. By Hall's theorem, the places in them that no wild can fill are the most by which any
 * few of those colors need more wilds than can stand for one of them. Of equally many sets, it takes those that the
 * wilds are `lying` in.
 */
export function fitWilds(
  cards: readonly Card[],
  setSizes: SetSizes,
  { wildSets, setsToWin }: HouseRules,
  lying: readonly Color[] = [],
): WildFit {
  const real = COLORS.map(() => 0);
  const wildsByBits = new Map<number, number>();
  for (const card of cards) {
    const bits = bitsOf(colorsOf(card));
    if (card.effect.type === 'color') real[COLORS.indexOf(card.effect.color)]++;
    else if (bits !== 0) wildsByBits.set(bits, (wildsByBits.get(bits) ?? 0) + 1);
  }
  const wilds = Array.from(wildsByBits, ([bits, copies]) => ({ bits, copies }));
  const needsReal = real.map((count) => Number(count === 0 && wildSets === 'needsRealCard'));
  const gaps = COLORS.map((color, at) => Math.max(0, setSizes[color] - real[at] - needsReal[at]));
  const inPlace = COLORS.map((color, at) => Math.min(gaps[at], lying.filter((its) => its === color).length));
  // A set that is on show counts for more than all the wilds that merely lie in the right color.
  const kept = inPlace.map((count, at) => (count === gaps[at] ? count + cards.length : count));
  const keptBy = (choice: number): number =>
    kept.reduce((sum, its, at) => sum + its * ((choice >> at) & 1), 0);

  let best = 0;
  let toWin = Infinity;
  for (let choice = 1; choice < CHOICES; choice++) {
    const last = 31 - Math.clz32(choice);
    const others = choice ^ (1 << last);
    chosen[choice] = chosen[others] + 1;
    unbegun[choice] = unbegun[others] + needsReal[last];
    open[choice] = open[others] + gaps[last];
    let short = open[choice];
    for (const { bits, copies } of wilds) if (bits & choice) short -= copies;
    for (let rest = choice; rest > 0; rest &= rest - 1)
      short = Math.max(short, unfilled[choice ^ (rest & -rest)]);
    unfilled[choice] = short;

    const lacking = unbegun[choice] + short;
    if (chosen[choice] === setsToWin) toWin = Math.min(toWin, lacking);
    if (lacking === 0 && (chosen[choice] - chosen[best] || keptBy(choice) - keptBy(best)) > 0) best = choice;
  }
  const needs = new Map(
    COLORS.flatMap((color, at) => ((best >> at) & 1 ? [[color, gaps[at]] as const] : [])),
  );
  return { sets: chosen[best], toWin, needs };
}
