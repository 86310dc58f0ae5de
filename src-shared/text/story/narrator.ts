import { faceOf } from '../../game/cards';
import type { SeenEvent } from '../../play/events';
import type { Phrase } from '../phrase';
import { tellPlay } from './plays';
import type { StoryLine, StoryNames } from './telling';

/** One gesture gets one sentence: conjuring and capturing at once, or a card and what it was pointed at. */
function isToldByNext(context: StoryNames, event: SeenEvent, next: SeenEvent | undefined): boolean {
  if (event.type === 'conjured') return next?.type === 'captured';
  // A designer's card is not known by what it does, so it is named.
  if (event.type !== 'cast' || faceOf(context, event.card).effect.type === 'built') return false;
  return event.picks.length > 0 && next !== undefined && next.type !== 'stopped';
}

/** One step's events, as lines of the story. */
export function narrate(context: StoryNames, step: number, events: readonly SeenEvent[]): StoryLine[] {
  return events.flatMap((event, index) => {
    if (event.type === 'turnEnded' || isToldByNext(context, event, events[index + 1])) return [];
    const actor = 'seat' in event ? event.seat : null;
    const who = actor === null ? '' : context.names[actor];
    const [text, tone = 'plain', affects = []] = tellPlay(context, event, who);
    return { step, text, tone, seat: event.type === 'lost' ? (event.by ?? actor) : actor, affects };
  });
}

/** The one sentence that names a step: what was done, not what led up to it or came of it. */
export function headline(context: StoryNames, events: readonly SeenEvent[]): Phrase {
  const ending = events.filter(({ type }) => type === 'gameEnded' || type === 'conceded');
  const main = events.filter(({ type }) => type !== 'turnStarted' && type !== 'answered');
  return narrate(context, 0, [ending, main, events].find((some) => some.length > 0) ?? []).at(0)?.text ?? '';
}
