import type { Deck } from '../game/cards';
import type { HouseRules } from '../game/house-rules';

export const LAB_GAMES = [1000, 5000, 20_000] as const;
export const LAB_BOTS = ['apprentice', 'adept'] as const;

/** Ways of playing badly on purpose. None should beat an Adept who plays freely. */
export const HABITS = [
  'hoards',
  'never-attacks',
  'never-wards',
  'never-enhances',
  'never-casts',
  'dumps',
] as const;
export type Habit = (typeof HABITS)[number];

/** A deck and the rules that it is played by. */
export interface Side {
  deck: Deck;
  rules: HouseRules;
}

export interface LabSetup extends Side {
  /** What it is compared with. */
  other: Side | null;
  players: number;
  /** For each side. */
  games: number;
  bot: (typeof LAB_BOTS)[number];
  /** Also try each habit. */
  habits: boolean;
}
