import type { Color } from '../game/colors';
import type { Mode } from '../play/game-record';
import type { HouseRules } from '../game/house-rules';
import type { Handicap } from '../play/handicap';
import type { Player } from '../play/players';
import type { Result } from '../play/table';

export interface SeatSummary extends Player {
  won: boolean;
  /** Complete colors, as the game stands. */
  sets: Color[];
  /** They had a hint, an undo or a bot to play for them. */
  assisted: boolean;
  handicap: Handicap | null;
}

/** One row of the library. */
export interface GameSummary {
  id: string;
  mode: Mode;
  startedAt: number;
  playedAt: number;
  /** Time at the table, less long breaks. */
  playMs: number;
  steps: number;
  round: number;
  result: Result | null;
  /** Begun from a replay. */
  playedOn: boolean;
  /** Imported beside a stored game of the same id whose moves differed. */
  secondCopy: boolean;
  note: string;
  /** Null for a table's own cards. */
  deckName: string | null;
  /** Null if the game's opening cannot be read. */
  rules: HouseRules | null;
  /** As in the game's header, or null if that has none. */
  presetName: string | null;
  players: SeatSummary[];
}

export interface LibraryPage {
  games: GameSummary[];
  /** How many match the filter. */
  total: number;
  /** From 0. The last page, if a later one was asked for. */
  page: number;
}

/** A logged result is one step that took no time. Its rounds and minutes are unknown, not 1 and 0. */
export function hasLength({ mode, result, steps, playMs }: GameSummary): boolean {
  return mode !== 'companion' || result === null || steps > 1 || playMs > 0;
}

/** A table that does not enter its turns stays in round 1, however long it plays. */
export function hasRounds({ mode, round }: Pick<GameSummary, 'mode' | 'round'>): boolean {
  return mode !== 'companion' || round > 1;
}

/** Whether a game counts in statistics. One that a table ended with no winner was abandoned. */
export function isCounted({ result, playedOn }: Pick<GameSummary, 'result' | 'playedOn'>): boolean {
  return result !== null && !playedOn && (result.reason !== 'called' || result.winners.length > 0);
}

/** Only dusk ends a game with no loser. */
export function isDraw({ reason, winners }: Result): boolean {
  return reason === 'dusk' && winners.length === 0;
}
