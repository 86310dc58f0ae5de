import { costOf, type Card, type CardId, type EffectType } from '@shared/cards';
import { COLORS } from '@shared/colors';
import type { DigitalPosition } from '@shared/digital/position';
import { MAX_PLAYERS } from '@shared/house-rules';
import type { Seat } from '@shared/table';
import type { Table } from '../engine/table/table';

/** What every seat can see. A `Game` passed as this keeps its hands and draw pile out of reach. */
export type OpenTable = Table & Pick<DigitalPosition, 'discardPile' | 'manaOnly' | 'tasks'>;

/** An index into COLORS, or WILD. */
export type Hue = number;
export const WILD: Hue = COLORS.length;
export const HUES = WILD + 1;
export const NO_HUE: Hue = -1;

/** More cards than any set can lack: the deck cannot complete this color. */
const OUT_OF_REACH = 12;

/** A card in one fixed shape, which is much quicker to read than the union of effects. */
interface Traits {
  type: EffectType;
  /** Of a color or a wild, or the one that a ward shields. */
  hue: Hue;
  collectable: boolean;
  value: number;
  cost: number;
}

function traitsOf(card: Card): Traits {
  const { effect, value } = card;
  const hue = 'color' in effect ? COLORS.indexOf(effect.color) : effect.type === 'wild' ? WILD : NO_HUE;
  const collectable = effect.type === 'color' || effect.type === 'wild';
  return { type: effect.type, hue, collectable, value, cost: costOf(card) };
}

export function perHue(): number[] {
  return Array<number>(HUES).fill(0);
}

/** One seat's side of the table, counted. */
export class Holding {
  /** Real cards of each color, then the wilds. */
  readonly have = perHue();
  /** Cards of each color, with the wilds where they lie. */
  readonly laid = perHue();
  /** Cards short of each set, wilds aside. */
  readonly missing = perHue();
  /** Loose and unshielded cards. */
  readonly exposed = perHue();
  /** A bit for each color with a ward set up. */
  shields = 0;
  pool = 0;
  /** The mana value of the collection. */
  worth = 0;
  loose = 0;
  /** With the wilds placed at best. */
  sets = 0;
  spareWilds = 0;
  toWin = 0;
  /** A color that lacks no more than this lies on the shortest way to the win. */
  cutoff = 0;

  isShielded(hue: Hue): boolean {
    return ((this.shields >> hue) & 1) === 1;
  }
}

/** The face-up cards in numbers. A search counts millions of tables, so one census is used again and again. */
export class Census {
  traits: Traits[] = [];
  /** The deck's cards of each hue. */
  readonly copies = perHue();
  readonly sizes = perHue();
  /** The lowest activation cost of each hue. */
  readonly costs = perHue();
  readonly seats = Array.from({ length: MAX_PLAYERS }, () => new Holding());
  /** Who holds each collected card. Stale for any other. */
  readonly owners: Seat[] = [];
  private cards: readonly Card[] = [];
  private readonly colorsByGap = Array<number>(OUT_OF_REACH + 1).fill(0);

  count(table: Table): void {
    if (table.cards !== this.cards) this.learnDeck(table);
    for (let seat = 0; seat < table.seats.length; seat++) {
      this.countCards(table, seat);
      this.countSets(table, this.seats[seat]);
    }
  }

  hueOf(card: CardId): Hue {
    return this.traits[card].hue;
  }

  private learnDeck({ cards, setSizes }: Table): void {
    this.cards = cards;
    this.traits = cards.map(traitsOf);
    this.owners.length = 0;
    for (let hue = 0; hue < HUES; hue++) {
      const costs = this.traits
        .filter((card) => card.collectable && card.hue === hue)
        .map(({ cost }) => cost);
      this.copies[hue] = costs.length;
      this.costs[hue] = costs.length > 0 ? Math.min(...costs) : 0;
    }
    COLORS.forEach((color, hue) => {
      const canBeMade = this.copies[hue] + this.copies[WILD] >= setSizes[color];
      this.sizes[hue] = canBeMade ? setSizes[color] : OUT_OF_REACH;
    });
    cards.forEach(() => this.owners.push(0));
  }

  private countCards(table: Table, seat: Seat): void {
    const { traits, sizes } = this;
    const { pool, wards, collection } = table.seats[seat];
    const holding = this.seats[seat];
    const { have, laid, exposed } = holding;
    for (let hue = 0; hue < HUES; hue++) have[hue] = laid[hue] = exposed[hue] = 0;
    holding.pool = holding.shields = holding.worth = holding.loose = 0;
    for (const card of pool) holding.pool += traits[card].value;
    for (const card of wards) holding.shields |= 1 << traits[card].hue;
    for (const { card, color } of collection) {
      const { hue, value } = traits[card];
      this.owners[card] = seat;
      holding.worth += value;
      have[hue]++;
      laid[hue === WILD ? COLORS.indexOf(color) : hue]++;
    }
    for (let hue = 0; hue < WILD; hue++) {
      if (laid[hue] === 0) continue;
      const loose = laid[hue] < sizes[hue] ? laid[hue] : laid[hue] - sizes[hue];
      holding.loose += loose;
      if (holding.isShielded(hue)) continue;
      const wilds = Math.min(loose, laid[hue] - have[hue]);
      exposed[WILD] += wilds;
      exposed[hue] = loose - wilds;
    }
  }

  private countSets({ rules }: Table, holding: Holding): void {
    const { colorsByGap, sizes } = this;
    const { have, missing } = holding;
    const wilds = have[WILD];
    const needsRealCard = rules.wildSets === 'needsRealCard';
    for (let gap = 0; gap <= OUT_OF_REACH; gap++) colorsByGap[gap] = 0;
    for (let hue = 0; hue < WILD; hue++) {
      const gap = Math.max(0, sizes[hue] - have[hue]);
      // A color that must begin with a real card is out of the wilds' reach (R10).
      missing[hue] =
        needsRealCard && have[hue] === 0 ? Math.min(OUT_OF_REACH, Math.max(gap, wilds + 1)) : gap;
      colorsByGap[missing[hue]]++;
    }
    let wanted = rules.setsToWin;
    let lacking = 0;
    holding.sets = 0;
    holding.spareWilds = wilds;
    for (let gap = 0; wanted > 0; gap++) {
      for (let colors = colorsByGap[gap]; colors > 0 && wanted > 0; colors--, wanted--) {
        lacking += gap;
        holding.cutoff = gap;
        if (gap > holding.spareWilds) continue;
        holding.spareWilds -= gap;
        holding.sets++;
      }
    }
    holding.toWin = Math.max(0, lacking - wilds);
  }
}
