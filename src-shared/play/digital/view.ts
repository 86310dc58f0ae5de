import type { CardId } from '../../game/cards';
import type { Color } from '../../game/colors';
import type { Refusal } from '../../data/refusal';
import type { AttackForecast } from '../aids';
import type { Seat } from '../table';
import type { PaymentReview, PowerTerm, TableView } from '../table-view';
import type { Move } from './moves';
import type { Task } from './position';

/** What anyone at the table can see (R24). */
export interface PublicView extends TableView {
  handSizes: number[];
  /** For each seat, the cards that everyone saw go into its hand and, in a seat's view, any others that it knows are there. */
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

/** For a card whose attacks or casts are not listed, the listed card that can be aimed in the same ways. */
export type AimedLike = Record<CardId, CardId>;

/** All that one seat knows. Bots, the narration and the renderer get nothing else. */
export interface SeatView extends PublicView {
  seat: Seat;
  hand: CardId[];
  /** The draw pile's lowest cards from the bottom up: known where this seat scried them there. */
  buried: (CardId | null)[];
  /** The top of the draw pile, top first, while this seat scries. */
  scrying: CardId[];
  /** Another's hand, while a card shows it to this seat. */
  peeking: CardId[];
  /** The colors on offer while this seat summons. */
  summonable: Color[];
  /** Empty unless the game is waiting on this seat. Payments are checked, not listed. */
  moves: Move[];
  aimedLike: AimedLike;
}

/** What a person needs beyond the legal moves. The engine gives `Why` as a Breach, and the host words it. */
export interface Advice<Why = Refusal> {
  /** Why a card in the hand or the zone cannot be used for its main purpose. */
  whyNot: Record<CardId, Why>;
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
export interface Preview<Why = Refusal> {
  refusal: Why | null;
  plays: number;
  /** There is a forecast for each opponent whom it hits. */
  attack: { terms: PowerTerm[]; power: number; forecasts: AttackForecast[] } | null;
  payment: (PaymentReview & { amount: number; payable: CardId[]; cards: CardId[] }) | null;
}
