import type { Phrase } from '../text/phrase';

/** The most telling first. Stored with each puzzle. */
export const PUZZLE_THEMES = [
  'revival',
  'sets',
  'attack',
  'bait',
  'swap',
  'steal',
  'summon',
  'wild',
  'mana',
  'zone',
] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

export const PUZZLE_LEVELS = ['easy', 'medium', 'hard', 'fiendish'] as const;

/** `clean`: at the first try, with no hint or undo. */
export type PuzzleState = 'new' | 'tried' | 'solved' | 'clean';

export interface PuzzleSummary {
  id: string;
  title: Phrase;
  number: number;
  /** `earlier` for the book of an earlier version, and null for a player's own missed win. */
  level: (typeof PUZZLE_LEVELS)[number] | 'earlier' | null;
  /** The most telling first. */
  themes: PuzzleTheme[];
  state: PuzzleState;
}

export function isSolved({ state }: Pick<PuzzleSummary, 'state'>): boolean {
  return state === 'solved' || state === 'clean';
}

/** How the puzzle on the table stands. */
export interface PuzzleStatus extends PuzzleSummary {
  outcome: 'open' | 'won' | 'lost';
  nextId: string | null;
}
