import type { Color } from '../game/colors';
import type { BotLevel } from '../play/players';

/** `table`: the companion. `bots`: digital with a bot. `people`: digital with none. */
export const GAME_KINDS = ['table', 'bots', 'people'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export interface PlayerProfile {
  id: string;
  name: string;
}

export type Outcome = 'win' | 'draw' | 'loss';

export interface Tally {
  games: number;
  wins: number;
}

/** The games that one player has shared with another person, or with bots of one level. */
export interface Rivalry extends Tally {
  /** A profile's id, or a bot's level. */
  id: string;
  /** For bots, their level again. */
  name: string;
  bot: BotLevel | null;
  /** Those that the rival won. */
  losses: number;
  /** Those that both won, which count among the wins and the losses. */
  shared: number;
}

export interface PlayerStatistics extends PlayerProfile, Tally {
  draws: number;
  playMs: number;
  /** Wins in a row, up to their latest game. */
  streak: number;
  bestStreak: number;
  /** Oldest first. */
  latest: Outcome[];
  /** Only the sizes that they have played, smallest first. */
  byTableSize: (Tally & { players: number })[];
  /** Most games first. */
  rivals: Rivalry[];
  /** How many games they ended with each complete color, most first. */
  colors: { color: Color; games: number }[];
}

export interface Statistics {
  /** The games that count. */
  games: number;
  /** Most wins first. */
  players: PlayerStatistics[];
}
