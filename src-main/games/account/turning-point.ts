import type { Review } from '@shared/library/review';
import type { Seat } from '@shared/play/table';
import { msg, type Phrase } from '@shared/text/phrase';
import { isArranged, leadOf, type Episode } from './episodes';

export interface Turning {
  /** Null if the game never turned. */
  episode: Episode | null;
  why: Phrase;
}

/** A smaller rise in the winner's chance turned nothing. */
const LEAST_SWING = 0.15;
/** From a better chance than this, the game had turned already. */
const CLEAR_FAVORITE = 2 / 3;

/** Of the turns in which the winner gained on the others, the one that raised their chance most. The last is left out. */
export function greatestSwing(
  episodes: readonly Episode[],
  course: Review['course'],
  winner: Seat,
  who: string,
): Turning | null {
  const gainOf = ({ before, after }: Episode): number => leadOf(after, winner) - leadOf(before, winner);
  const gains = episodes.filter((episode) => gainOf(episode) > 0).sort((a, b) => gainOf(b) - gainOf(a));
  const swings = course.slice(1, -1).flatMap((end, index) => {
    const start = course[index];
    const [from, to] = [start.chances[winner], end.chances[winner]];
    const turns = from < CLEAR_FAVORITE && to - from >= LEAST_SWING;
    const episode = turns && gains.find(({ step }) => step > start.step && step <= end.step);
    return episode ? { episode, from, to } : [];
  });
  const best = swings.sort((a, b) => b.to - b.from - (a.to - a.from)).at(0);
  return best
    ? { episode: best.episode, why: msg('account.swing', { who, from: best.from, to: best.to }) }
    : null;
}

/** The episode after which the winner was always nearest the win. */
export function leadForGood(episodes: readonly Episode[], winner: Seat, who: string): Turning | null {
  const episode = episodes.findLast(({ before }) => leadOf(before, winner) <= 0);
  if (!episode || isArranged(episode) || leadOf(episode.after, winner) <= 0) return null;
  if (episode === episodes.at(-1)) return { episode: null, why: msg('account.openToTheEnd') };
  if (episode.before.seats.every(({ collection }) => collection.length === 0))
    return { episode: null, why: msg('account.ledThroughout', { who }) };
  return { episode, why: msg('account.leadForGood', { who }) };
}
