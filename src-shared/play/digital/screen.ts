import type { Deck } from '../../game/cards';
import type { PuzzleStatus } from '../../challenges/puzzles';
import type { Account } from '../account';
import type { Threat, TrackerRow } from '../aids';
import type { SeenEvent } from '../events';
import type { Player } from '../players';
import type { Refusal } from '../../data/refusal';
import type { StoryLine } from '../../text/story/telling';
import type { Result, Seat } from '../table';
import type { Move } from './moves';
import type { Advice, PublicView, SeatView } from './view';
import type { Phrase } from '../../text/phrase';

export type HelpKind = 'hint' | 'undo';

/** Everything the renderer is told about a digital game. */
export interface DigitalScreen {
  gameId: string;
  /** Every move names this, so that a stale or doubled one is refused. */
  revision: number;
  /** Steps made and not undone. */
  step: number;
  players: Player[];
  deck: Deck | null;
  view: PublicView | SeatView;
  advice: Advice | null;
  /** Of everyone but the viewer. */
  threats: Threat[];
  tracker: TrackerRow[];
  /** The person who must take the device before their hand is sent. */
  handOverTo: Seat | null;
  /** The latest lines. */
  story: StoryLine[];
  /** The latest step's events, or the deal's. */
  events: SeenEvent[];
  /** The game is about to move by itself: a bot, or an answer with no alternative. */
  automatic: boolean;
  /** How the game would end if the player who is asked conceded. Null if the others would play on. */
  ifConceded: Result | null;
  /** Dusk falls when this round ends (R21). */
  isLastRound: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Those who have had a hint, an undo or a bot to play for them. */
  assisted: Seat[];
  /** The kinds of help that would now mark the viewer as assisted. */
  costlyHelp: HelpKind[];
  /** Once the game is over. */
  account: Account | null;
  /** Why an automatic move could not be saved. It is being tried again. */
  saveFailure: Refusal | null;
  /** Only in the tutorial. */
  lesson?: { number: number; of: number; title: Phrase; text: Phrase; task: Phrase };
  /** Only in a puzzle. */
  puzzle?: PuzzleStatus;
}

export interface Hint {
  move: Move;
  /** One line. */
  reason: Phrase;
  /** In a puzzle, what is shown first, one at a time. */
  nudges?: Phrase[];
}
