import type { Color } from '../game/colors';
import { daysAfter, type Day } from '../data/days';
import type { Player } from '../play/players';
import { dotted, msg, type Phrase } from '../text/phrase';

/** The player whose challenges are shown. `id` is null if they have no profile yet. */
export interface Challenger {
  id: string | null;
  name: string;
}

/** One daily deal or ladder game. */
export interface Attempt {
  /** Null once the game has been deleted. */
  gameId: string | null;
  /** `abandoned`: deleted before it ended. */
  outcome: 'unfinished' | 'abandoned' | 'won' | 'drawn' | 'lost';
  assisted: boolean;
  rounds: number;
  sets: Color[];
}

export function isFinished(attempt: Attempt | undefined): boolean {
  return attempt !== undefined && attempt.outcome !== 'unfinished' && attempt.outcome !== 'abandoned';
}

export function isUnaidedWin({ outcome, assisted }: Attempt): boolean {
  return outcome === 'won' && !assisted;
}

export interface Daily {
  today: Day;
  rivals: Player[];
  attempts: Partial<Record<Day, Attempt>>;
}

export interface Rung {
  /** A character's id. */
  id: string;
  isOpen: boolean;
  isBeaten: boolean;
  /** A win with help, which opens nothing. */
  hasAssistedWin: boolean;
  /** Games that are no longer open. */
  tries: number;
  unfinishedId: string | null;
}

/** Days in a row whose deal was played to its end, won or not. Today's may still be to come. */
export function streaksOf({ today, attempts }: Pick<Daily, 'today' | 'attempts'>): {
  current: number;
  best: number;
} {
  const played = Object.keys(attempts).filter((day) => isFinished(attempts[day]));
  const runs = new Map<Day, number>();
  for (const day of played.sort()) runs.set(day, 1 + (runs.get(daysAfter(day, -1)) ?? 0));
  return {
    current: runs.get(today) ?? runs.get(daysAfter(today, -1)) ?? 0,
    best: Math.max(0, ...runs.values()),
  };
}

/** It names no card, so it spoils nothing for a friend who has yet to play. */
export function shareLine({ attempts }: Pick<Daily, 'attempts'>, day: Day): Phrase | null {
  const attempt = attempts[day];
  if (!attempt || !isFinished(attempt)) return null;
  const stars = '★'.repeat(attempt.assisted ? 0 : Math.min(3, attempt.sets.length)).padEnd(3, '☆');
  const { current } = streaksOf({ today: day, attempts });
  const { outcome, rounds, assisted } = attempt;
  return dotted([
    msg('challenges.share.result', { day, stars, outcome, rounds, assisted }),
    current > 1 && msg('challenges.share.streak', { days: current }),
  ]);
}
