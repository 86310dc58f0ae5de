import type { Deck } from '../cards';
import type { Color } from '../colors';
import type { HouseRules } from '../house-rules';

export const LAB_GAMES = [1000, 5000, 20_000] as const;
export const LAB_BOTS = ['adept', 'apprentice'] as const;

export interface LabSetup {
  deck: Deck;
  rules: HouseRules;
  players: number;
  /** For each of the two decks. */
  games: number;
  bot: (typeof LAB_BOTS)[number];
  /** Which rules the standard deck is played with. */
  baseline: 'default' | 'same';
}

/** `rate` is hits out of `of`, and lies between `low` and `high` with 95% confidence. */
export interface Share {
  rate: number;
  low: number;
  high: number;
  of: number;
}

/** How often players won after drawing a card, and after using it. Null if nobody did. */
export interface CardFindings {
  name: string;
  drawn: Share | null;
  used: Share | null;
}

export interface Findings {
  games: number;
  /** Games that ended in each round. */
  lengths: [round: number, games: number][];
  medianRounds: number;
  p95Rounds: number;
  /** `margin` is half of the 95% interval. */
  meanRounds: { mean: number; margin: number };
  endings: Record<'sets' | 'dusk' | 'unfinished', Share>;
  /** Wins by seat, clockwise from the dealer. */
  seats: Share[];
  /** How often any one player won: what a seat or a card with no edge would show. */
  evenShare: number;
  /** Of the games won by sets, those with this color among the winner's. */
  colors: Record<Color, Share | null>;
  cards: CardFindings[];
}

export interface LabReport {
  deck: Findings;
  /** Null when that is what was tested. */
  standard: Findings | null;
}

export interface LabProgress {
  status: 'running' | 'done' | 'cancelled' | 'failed';
  /** Null until the first games are in. */
  report: LabReport | null;
}

export interface LabRun extends LabProgress {
  setup: LabSetup;
}
