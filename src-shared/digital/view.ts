import type { CardId } from '../cards';
import type { Color } from '../colors';
import type { Refusal } from '../refusal';
import type { Seat } from '../table';
import type { PaymentReview, PowerTerm, TableView } from '../table-view';
import type { Move } from './moves';
import type { Task } from './position';

/** What anyone at the table can see (R24). */
export interface PublicView extends TableView {
  handSizes: number[];
  /** For each seat, the cards that everyone saw go into its hand. */
  shown: CardId[][];
  drawPileSize: number;
  discardPile: CardId[];
  played: CardId[];
  struck: CardId[];
  manaOnly: CardId[];
  /** The open tasks; the last is the one being asked. */
  tasks: Task[];
  /** Null once the game is over. */
  waitingOn: Seat | null;
}

/** All that one seat knows. Bots, the narration and the renderer get nothing else. */
export interface SeatView extends PublicView {
  seat: Seat;
  hand: CardId[];
  /** The draw pile's lowest cards from the bottom up: known where this seat scried them there. */
  buried: (CardId | null)[];
  /** The top of the draw pile, top first, while this seat scries. */
  scrying: CardId[];
  /** The colors on offer while this seat summons. */
  summonable: Color[];
  /** Empty unless the game is waiting on this seat. Payments are checked, not listed. */
  moves: Move[];
}

/** What a person needs beyond the legal moves. */
export interface Advice {
  /** Why a card in the hand or the zone cannot be used for its main purpose. */
  whyNot: Record<CardId, Refusal>;
  /** Nothing is left to do but end the turn. */
  turnIsSpent: boolean;
  wards: WardOutcome[];
}

/** What answering the open attack with one ward, or with none, would bring. */
export interface WardOutcome {
  ward: CardId | null;
  strength: number;
  held: boolean;
  owed: number;
}

/** What a move would do, shown before it is confirmed. It holds nothing hidden. */
export interface Preview {
  refusal: Refusal | null;
  plays: number;
  attack: { terms: PowerTerm[]; power: number } | null;
  payment: (PaymentReview & { amount: number; payable: CardId[]; cards: CardId[] }) | null;
}

export interface StoryLine {
  /** The step that it tells of; 0 is the deal. */
  step: number;
  text: string;
  tone: 'turn' | 'quiet' | 'plain' | 'attack' | 'set' | 'cataclysm' | 'end';
  /** The seat that acted. */
  seat: Seat | null;
  /** The seats that it was done to. */
  affects: Seat[];
}
