import type { StoryLine } from '@shared/text/story/telling';
import type { Seat } from '@shared/play/table';

/** What was done to a seat since its last turn, for as long as it has not yet acted in this one. */
export function recapFor(story: readonly StoryLine[], seat: Seat): StoryLine[] {
  const turns = story.flatMap((line, index) => (line.tone === 'turn' ? { ...line, index } : []));
  const current = turns.at(-1);
  if (current?.seat !== seat) return [];
  // Drawing and answering a cataclysm are not yet acting.
  const isOwnPlay = (line: StoryLine): boolean =>
    line.seat === seat && line.tone !== 'quiet' && !line.affects.includes(seat);
  if (story.slice(current.index + 1).some(isOwnPlay)) return [];
  const lastOwn = turns.findLastIndex((turn) => turn !== current && turn.seat === seat);
  return story
    .slice(lastOwn < 0 ? 0 : turns[lastOwn + 1].index)
    .filter((line) => line.affects.includes(seat));
}
