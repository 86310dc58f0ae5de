import type { GameEvent } from '@shared/digital/events';
import type { DigitalScreen } from '@shared/digital/screen';
import type { StoryLine } from '@shared/digital/view';
import type { Seat } from '@shared/table';
import { adviceFor } from '../../engine/digital/advice';
import { waitingOn, type Game } from '../../engine/digital/game';
import { publicView, seatView, seenBy } from '../../engine/digital/view';
import { tellStep, type DigitalJournal } from './mode';

/** A few rounds of a six-player game. The replay has the rest. */
const STORY_STEPS = 120;

const CANNOT_BE_TAKEN_BACK: readonly GameEvent['type'][] = [
  'cast',
  'drew',
  'scried',
  'summoned',
  'cataclysm',
  'attacked',
  'paid',
  'dropped',
  'conceded',
  'turnEnded',
  'gameEnded',
];

/** Within one's turn, back to the last thing that revealed a card or asked another player. */
export function canUndo({ timeline }: DigitalJournal, seat: Seat | null): boolean {
  const { lastStep, position, length } = timeline;
  if (!lastStep || lastStep.seat !== seat || seat !== position.active || waitingOn(position) !== seat)
    return false;
  // A Tempest's discards are followed by other players' choices or by the rest of the draw.
  const wasOwnChoice = timeline.positionAt(length - 1).tasks.every((task) => task.type !== 'draw');
  return wasOwnChoice && !lastStep.events.some((event) => CANNOT_BE_TAKEN_BACK.includes(event.type));
}

export function canRedo({ timeline }: DigitalJournal, seat: Seat | null): boolean {
  return timeline.undoneStep?.seat === seat;
}

function storyFor(journal: DigitalJournal, viewer: Seat | null): StoryLine[] {
  const steps = [journal.openingEvents, ...journal.timeline.steps.map((step) => step.events)];
  const first = Math.max(0, steps.length - STORY_STEPS);
  return steps
    .slice(first)
    .flatMap((events, index) => tellStep(journal.header, viewer, first + index, events));
}

/** The game as `viewer` may see it; with none, as an onlooker may. */
export function screenFor(
  journal: DigitalJournal,
  game: Game,
  viewer: Seat | null,
  status: Pick<DigitalScreen, 'handOverTo' | 'automatic' | 'trouble'>,
): DigitalScreen {
  const { header, timeline } = journal;
  return {
    ...status,
    gameId: header.id,
    revision: timeline.revision,
    step: timeline.length,
    players: header.players.map(({ name, bot }) => ({ name, bot })),
    deck: header.deck,
    view: viewer === null ? publicView(game) : seatView(game, viewer),
    advice: viewer === null ? null : adviceFor(game, viewer),
    story: storyFor(journal, viewer),
    events: (timeline.lastStep?.events ?? journal.openingEvents).map((event) => seenBy(viewer, event)),
    canUndo: canUndo(journal, viewer),
    canRedo: canRedo(journal, viewer),
  };
}
