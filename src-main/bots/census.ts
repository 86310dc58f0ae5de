import { costOf, kindOf, type Card } from '@shared/game/cards';
import type { CardKind } from '@shared/game/effects/effect';
import { COLORS } from '@shared/game/colors';
import { partsOf } from '@shared/game/effects';
import { MAX_PLAYERS, type HouseRules } from '@shared/game/house-rules';
import type { Handicap } from '@shared/play/handicap';
import type { Collected, Seat } from '@shared/play/table';
import { OUT_OF_REACH, SetCount } from '../engine/table/set-count';
import { colorIndex } from '../engine/table/sets';
import { materialsAt, type Table } from '../engine/table/table';
import { roleOf, type Role } from './roles';

/** An index into COLORS, or WILD. */
export type ColorId = number;
export const WILD: ColorId = COLORS.length;
export const COLOR_IDS = WILD + 1;
export const NO_COLOR: ColorId = -1;

/** A card in one fixed shape, which is much quicker to read than the union of effects. */
interface Traits {
  kind: CardKind;
  role: Role;
  /** All that it does is bring its player new cards. */
  onlyDraws: boolean;
  /** Of a color or a wild, or the one that a ward shields. */
  colorId: ColorId;
  collectable: boolean;
  value: number;
  cost: number;
  /** About what it adds to an attack. */
  power: number;
}

function traitsOf(card: Card): Traits {
  const { effect, value } = card;
  const colorId = 'color' in effect ? COLORS.indexOf(effect.color) : effect.type === 'wild' ? WILD : NO_COLOR;
  const collectable = effect.type === 'color' || effect.type === 'wild';
  return {
    kind: kindOf(card),
    role: roleOf(card),
    onlyDraws: partsOf(effect).every(
      ({ does, who }) => who === 'you' && (does === 'draw' || does === 'scry'),
    ),
    colorId,
    collectable,
    value,
    cost: costOf(card),
    power: 'power' in effect ? effect.power : effect.type === 'echo' ? 2 * effect.factor : 0,
  };
}

export function perColor(): number[] {
  return Array<number>(COLOR_IDS).fill(0);
}

/** Some colors, as a bit for each. A seat has begun few, so going through only those halves the time to judge a position. */
export type ColorBits = number;

/** For loops of the form `for (let left = bits; left !== 0; left &= left - 1)`. */
export function lowestColor(bits: ColorBits): ColorId {
  return 31 - Math.clz32(bits & -bits);
}

/** Sets those colors' counts to zero, and returns no colors. */
export function cleared(counts: number[], colors: ColorBits): ColorBits {
  for (let left = colors; left !== 0; left &= left - 1) counts[lowestColor(left)] = 0;
  return 0;
}

/** One seat's side of the table, counted. */
export class Holding extends SetCount {
  /** Real cards of each color, then the wilds. */
  readonly have = perColor();
  /** Cards of each color, with the wilds where they lie. */
  readonly laid = perColor();
  /** Cards short of each set, wilds aside. */
  readonly missing = perColor();
  /** Loose and unshielded cards. */
  readonly exposed = perColor();
  /** Cards in the zone that only this seat may capture, and what they cost in all. */
  readonly claims = perColor();
  claimsCost = 0;
  claimed: ColorBits = 0;
  /** The colors that it has any card of, a wild included. */
  begun: ColorBits = 0;
  shields: ColorBits = 0;
  pool = 0;
  /** The value of the pool's least card: no payment can be less. */
  least = 0;
  /** The mana value of the collection. */
  worth = 0;
  loose = 0;
  /** The cards of its longest color, which an attack would go through. */
  longest = 0;
  /** Complete sets with no ward set up. */
  bareSets = 0;
  /** What these numbers were counted from. */
  counted: { rules: HouseRules | null; handicap: Handicap | undefined; collection: readonly Collected[] } = {
    rules: null,
    handicap: undefined,
    collection: [],
  };

  isShielded(colorId: ColorId): boolean {
    return ((this.shields >> colorId) & 1) === 1;
  }
}

/** The face-up cards in numbers. A search counts millions of tables, so one census is used again and again. */
export class Census {
  traits: Traits[] = [];
  /** The deck's cards of each color. */
  readonly copies = perColor();
  readonly sizes = perColor();
  /** The lowest activation cost of each color. */
  readonly costs = perColor();
  readonly seats = Array.from({ length: MAX_PLAYERS }, () => new Holding());
  /** The middling size of a set. */
  usualSize = 0;
  /** Cards in the zone that anyone may capture. */
  readonly free = perColor();
  freeColors: ColorBits = 0;
  private cards: readonly Card[] = [];

  count(table: Table): void {
    this.learnDeck(table);
    for (let seat = 0; seat < table.seats.length; seat++) this.countSeat(table, seat);
    this.freeColors = cleared(this.free, this.freeColors);
    for (const { card, by } of table.zone) {
      const { colorId, cost } = this.traits[card];
      if (by === null || table.rules.captureBy === 'anyone') {
        this.free[colorId]++;
        this.freeColors |= 1 << colorId;
      } else {
        this.seats[by].claims[colorId]++;
        this.seats[by].claimed |= 1 << colorId;
        this.seats[by].claimsCost += cost;
      }
    }
  }

  learnDeck({ cards, setSizes }: Table): void {
    if (cards === this.cards) return;
    this.cards = cards;
    this.traits = cards.map(traitsOf);
    for (const holding of this.seats) holding.counted.rules = null;
    for (let colorId = 0; colorId < COLOR_IDS; colorId++) {
      const costs = this.traits
        .filter((card) => card.collectable && card.colorId === colorId)
        .map(({ cost }) => cost);
      this.copies[colorId] = costs.length;
      this.costs[colorId] = costs.length > 0 ? Math.min(...costs) : 0;
    }
    COLORS.forEach((color, colorId) => {
      const canBeMade = this.copies[colorId] + this.copies[WILD] >= setSizes[color];
      this.sizes[colorId] = canBeMade ? setSizes[color] : OUT_OF_REACH;
    });
    this.usualSize = Object.values(setSizes).sort((a, b) => a - b)[WILD >> 1];
  }

  private countSeat(table: Table, seat: Seat): void {
    const { traits } = this;
    const { pool, wards, collection, handicap } = table.seats[seat];
    const holding = this.seats[seat];
    holding.claimed = cleared(holding.claims, holding.claimed);
    holding.pool = holding.claimsCost = 0;
    holding.least = pool.length > 0 ? traits[pool[0]].value : 0;
    for (const card of pool) {
      const { value } = traits[card];
      holding.pool += value;
      if (value < holding.least) holding.least = value;
    }
    let shields = 0;
    for (const card of wards) shields |= 1 << traits[card].colorId;

    // Most moves leave a collection as it was.
    const { counted } = holding;
    let isSame =
      counted.rules === table.rules &&
      counted.handicap === handicap &&
      holding.shields === shields &&
      counted.collection.length === collection.length;
    for (let at = 0; isSame && at < collection.length; at++)
      isSame = collection[at] === counted.collection[at];
    if (isSame) return;
    holding.shields = shields;
    holding.counted = { rules: table.rules, handicap, collection: collection.slice() };
    this.countCollection(table, holding);
    holding.countSets(holding.have, this.sizes, holding.have[WILD], materialsAt(table, seat).rules);
  }

  private countCollection(table: Table, holding: Holding): void {
    const { traits, sizes } = this;
    const { have, laid, exposed, missing } = holding;
    for (let colorId = 0; colorId < COLOR_IDS; colorId++)
      have[colorId] = laid[colorId] = exposed[colorId] = 0;
    holding.worth = holding.loose = holding.longest = holding.bareSets = holding.begun = 0;
    for (const { card, color } of holding.counted.collection) {
      const { colorId, value } = traits[card];
      holding.worth += value;
      have[colorId]++;
      const lies = colorId === WILD ? colorIndex(color) : colorId;
      laid[lies]++;
      holding.begun |= (1 << lies) | (1 << colorId);
    }
    for (let colorId = 0; colorId < WILD; colorId++) {
      missing[colorId] = Math.max(0, sizes[colorId] - have[colorId]);
      if (laid[colorId] === 0) continue;
      const isSet =
        laid[colorId] >= sizes[colorId] && (have[colorId] > 0 || table.rules.wildSets === 'wildsAlone');
      const loose = isSet ? laid[colorId] - sizes[colorId] : laid[colorId];
      holding.loose += loose;
      holding.longest = Math.max(holding.longest, laid[colorId]);
      if (holding.isShielded(colorId)) continue;
      if (isSet) holding.bareSets++;
      const wilds = Math.min(loose, laid[colorId] - have[colorId]);
      exposed[WILD] += wilds;
      exposed[colorId] = loose - wilds;
    }
  }
}
