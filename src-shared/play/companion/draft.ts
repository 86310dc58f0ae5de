// A correction before it is confirmed, as the one device that is making it sees it.
import { z } from 'zod';
import type { Card } from '../../game/cards';
import type { Refusal } from '../../data/refusal';
import { cardIdSchema, type Result, type Seat } from '../table';
import type { Debt } from '../table-view';
import { tagged } from '../../data/tagged';
import type { Phrase } from '../../text/phrase';
import type { EntryId } from './entries';
import type { Prompt, Way } from './offers';
import type { Level, Place } from './position';

/** Why an entry no longer fits what went before it. */
export type Misfit =
  /** `card` is the entry's own id for the one that did not lie there. */
  | { type: 'card'; card: number; face: Card; from: Place }
  | { type: 'debt'; seat: Seat; to: Seat | null }
  | { type: 'win'; seat: Seat }
  | { type: 'dusk' }
  /** A player's leaving would end the game and did not, or the other way round. */
  | { type: 'forfeit' }
  /** It takes more mana from a tally than there was. */
  | { type: 'tally'; seat: Seat }
  /** It is the draft's own, and the record has such an entry already. */
  | { type: 'repeat' }
  | { type: 'left'; seat: Seat }
  | { type: 'over' };

export interface Turn {
  active: Seat;
  round: number;
  playsUsed: number;
}

/** One way in which the table will differ once a correction is confirmed. */
export type Difference =
  | { type: 'cards'; place: Place; gained: Card[]; lost: Card[] }
  | { type: 'tallied'; seat: Seat; was: number; now: number }
  | { type: 'debt'; debt: Debt; isOpen: boolean }
  | { type: 'turn'; was: Turn; now: Turn }
  | { type: 'runOuts'; was: number; now: number }
  | { type: 'out'; seat: Seat; out: boolean }
  | { type: 'skips'; seat: Seat; skips: number }
  | { type: 'level'; level: Level }
  | { type: 'order'; order: Seat[] }
  | { type: 'result'; result: Result | null };

/** The players' answer about an entry that no longer fits. */
export const misfitAnswerSchema = z.discriminatedUnion('type', [
  /** It was this other card. */
  tagged('instead', { card: cardIdSchema }),
  /** It answered the debt that is open now, which is between other players. */
  tagged('redirect', {}),
  /** The entry stands as it is, and something before it is still missing from the record. */
  tagged('keep', {}),
  /** The rest of the entry stands, without that card. */
  tagged('without', {}),
  tagged('remove', {}),
  tagged('replace', {}),
]);
export type MisfitAnswer = z.infer<typeof misfitAnswerSchema>;

/** An entry in words, with its round if turns are entered. */
export interface Quoted {
  entry: EntryId;
  text: Phrase;
  round: number | null;
}

export interface Question extends Quoted {
  misfit: Misfit;
  /** The likeliest first. `face` is that of the card in `instead`, and `debt` the one in `redirect`. */
  answers: { answer: MisfitAnswer; face?: Card; debt?: Debt }[];
}

export interface Review {
  /** The first entry that no longer fits. The draft cannot be confirmed until there is none. */
  question: Question | null;
  /** How many do not fit in all. */
  questions: number;
  differences: Difference[];
  /** The first few of the rules that entries now break, and did not before. */
  warnings: (Quoted & { why: Refusal })[];
  moreWarnings: number;
}

export interface DraftView {
  id: string;
  /** It changes whenever the draft does. */
  version: number;
  does: Way['does'];
  /** The entry that is being corrected, or ahead of which one is inserted. */
  subject: Phrase;
  /** What it strikes out and what it adds, in words. */
  removed: Phrase[];
  added: Phrase[];
  /** The sheet that it begins with. */
  prompt: Prompt | null;
  /** It is made in one sheet, and closing that gives it up. */
  isQuick: boolean;
  /** Null while the players are still entering what happened. */
  review: Review | null;
}
