import type { CardId } from '../game/cards';
import { applyChanges, type Change } from '../data/changes';
import type { PublicView } from '../play/digital/view';
import type { SeenEvent } from '../play/events';
import type { StoryLine } from '../text/story/telling';
import type { TableView } from '../play/table-view';

const STORY_STEPS = 30;

/** What there is to see at one moment. Only a finished digital game has hands. */
export interface Sight {
  view: TableView | PublicView;
  hands: CardId[][] | null;
}

export interface FilmedStep {
  /** What turns the previous sight into this step’s. */
  changes: Change[];
  /** As an onlooker saw them. */
  events: SeenEvent[];
  lines: StoryLine[];
  /** With the hidden cards named, once a digital game is over. Absent if they read the same. */
  openLines?: StoryLine[];
}

/** Every moment of a game. The page holds it whole, so that a seek waits for nothing. Step 0 is the opening. */
export interface Film {
  opening: Sight;
  steps: FilmedStep[];
}

/** The table after one step. */
export interface Frame extends Sight {
  step: number;
  events: SeenEvent[];
  /** The latest lines, up to this step. */
  story: StoryLine[];
}

export type FrameAt = (step: number, showHands: boolean) => Frame;

export function framesOf({ opening, steps }: Film): FrameAt {
  let sight = opening;
  const sights = steps.map(({ changes }) => (sight = applyChanges(sight, changes)));
  return (step, showHands) => ({
    step,
    view: sights[step].view,
    hands: showHands ? sights[step].hands : null,
    events: steps[step].events,
    story: steps
      .slice(Math.max(0, step - STORY_STEPS), step + 1)
      .flatMap(({ lines, openLines = lines }) => (showHands ? openLines : lines)),
  });
}
