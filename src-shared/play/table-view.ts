import type { Card, CardId } from '../game/cards';
import type { Color, SetSizes } from '../game/colors';
import type { HouseRules } from '../game/house-rules';
import type { Seat, TablePosition, Holdings } from './table';

/** One color in one collection. */
export interface ColorStanding {
  color: Color;
  /** Real cards first, as a set is made (R11). */
  cards: CardId[];
  need: number;
  wilds: number;
  complete: boolean;
  /** A ward of this color is set up (R16). */
  shielded: boolean;
}

export interface HoldingsView extends Holdings {
  poolTotal: number;
  /** The colors with at least one card, in the order of COLORS. */
  colors: ColorStanding[];
  /** Complete sets as the wilds lie. */
  sets: number;
  /** Complete sets with the wilds placed at best (R12). */
  bestSets: number;
  /** This seat's own number, which a handicap makes less than the table's (R39). */
  setsToWin: number;
  /** The fewest further cards that would win. */
  cardsToWin: number;
  /** The colors of which a single card would win. */
  winningColors: Color[];
}

/** Cards in the zone that only one player may capture, until the end of this turn or of their next (R5). */
export interface Claim {
  seat: Seat;
  until: 'thisTurn' | 'nextTurn' | 'captured';
  cards: CardId[];
}

/** Everything face up, with the sums worked out so that the renderer needs no rules. */
export interface TableView extends TablePosition {
  cards: readonly Card[];
  setSizes: SetSizes;
  rules: HouseRules;
  seats: HoldingsView[];
  claims: Claim[];
  /** All that this turn has, used or not. */
  plays: number;
  playsLeft: number;
}

/** What a choice of cards would do as a payment. */
export interface PaymentReview {
  total: number;
  /** Mana given beyond the debt, for which no change comes back (O17). */
  lostChange: number;
  breaks: Color[];
  /** The recipient would hold enough sets to win. */
  handsOverWin: boolean;
}

export interface PowerTerm {
  /** The card that it comes from, or the color that the attack goes through. */
  source: Card | Color;
  operation: 'add' | 'multiply';
  amount: number;
}

export interface Debt {
  seat: Seat;
  /** Null when it goes to the discard pile, as for a capture or a cataclysm. Only the pool pays those. */
  to: Seat | null;
  amount: number;
}
