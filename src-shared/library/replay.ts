import type { Deck } from '../game/cards';
import type { OurCards } from '../play/companion/our-cards';
import type { Mode } from '../play/game-record';
import type { Player } from '../play/players';
import type { Result, Seat } from '../play/table';
import type { Phrase } from '../text/phrase';
import type { Film } from './film';

export interface TurningPoint {
  step: number;
  round: number;
  kind: 'setCompleted' | 'setBroken' | 'cataclysm' | 'attackLost' | 'end';
  text: Phrase;
}

/** One player's standing after each step, from the opening on. */
export interface Course {
  cardsToWin: number[];
  mana: number[];
}

/** Unless `isOpenBook`, it holds only what an onlooker saw. */
export interface Replay {
  gameId: string;
  mode: Mode;
  players: Player[];
  /** Null for a table's own cards. */
  deck: Deck | null;
  /** As in the game's header, or null if that has none. */
  presetName: string | null;
  /** What a companion game had learned of the table’s own cards by its end. */
  ourCards?: OurCards;
  startedAt: number;
  result: Result | null;
  steps: number;
  /** A finished digital game has no secrets left: its hands can be shown, and it can be played on. */
  isOpenBook: boolean;
  /** The steps at which a turn begins, 0 included. */
  turns: { step: number; round: number; seat: Seat }[];
  courses: Course[];
  turningPoints: TurningPoint[];
  film: Film;
}
