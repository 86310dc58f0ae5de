import type { Card } from '../game/cards';
import type { Color } from '../game/colors';
import type { Phrase } from '../text/phrase';
import type { Seat } from './table';

export interface WinningSet {
  color: Color;
  /** `isLast` marks what the winning move brought. */
  cards: { face: Card; isLast: boolean }[];
}

export interface Highlight {
  /** One move can be several of these. */
  kinds: ('winningMove' | 'turningPoint' | 'bestTheft')[];
  /** Null if the table did not enter its turns. */
  round: number | null;
  text: Phrase;
  /** The card that it is remembered by. */
  card: Card | null;
}

/** Where one player finished. */
export interface Finish {
  seat: Seat;
  sets: Color[];
  text: Phrase;
  /** The way to the win, from 0 to 1: at the end and at best. Null if only complete sets were entered. */
  progress: { last: number; best: number } | null;
}

/** A finished game in short. It holds only what an onlooker may know, and leaves out what the log cannot tell. */
export interface Account {
  /** Of the winner, if there is just one. */
  sets: WinningSet[];
  /** The winning move, or else what ended the game, which has no `kinds`. */
  ending: Highlight | null;
  highlights: Highlight[];
  /** Everyone but a sole winner, the best placed first. */
  finishes: Finish[];
}
