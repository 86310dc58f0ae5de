// A game's steps, read as its record.
import { editsOf, type LoggedMove } from '@shared/play/companion/entries';
import type { CompanionPosition } from '@shared/play/companion/position';
import type { Step } from '@shared/play/game-record';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { entriesOf, type Recorded } from '../../engine/companion/record/entries';
import { addedBy, indexOf, writeIn, type RecordLine } from '../../engine/companion/record/record';
import type { Timeline } from '../timeline';

export type CompanionTimeline = Timeline<CompanionPosition, LoggedMove>;

/** A step never changes, so its entries are read once. */
const entriesByStep = new WeakMap<Step<LoggedMove>, Recorded[]>();

function read(timeline: CompanionTimeline, step: number): Recorded[] {
  const { at, move, events, sender } = timeline.stepAt(step);
  const entries =
    move.type === 'correct'
      ? addedBy(editsOf(move))
      : entriesOf({
          id: String(timeline.revisionOf(step)),
          at,
          move,
          events,
          before: timeline.positionAt(step - 1),
          after: timeline.positionAt(step),
        });
  return sender ? entries.map((entry) => ({ ...entry, device: sender.device })) : entries;
}

/** What that step added to the record. */
export function entriesAt(timeline: CompanionTimeline, step: number): Recorded[] {
  const entries = entriesByStep.get(timeline.stepAt(step)) ?? read(timeline, step);
  entriesByStep.set(timeline.stepAt(step), entries);
  return entries;
}

export function linesOf(timeline: CompanionTimeline): RecordLine[] {
  const lines: RecordLine[] = [];
  for (let step = 1; step <= timeline.length; step++) {
    const { move } = timeline.stepAt(step);
    const entries = entriesAt(timeline, step);
    if (move.type !== 'correct') {
      for (const entry of entries) lines.push({ entry, mark: null });
      continue;
    }
    if (!writeIn(lines, editsOf(move))) throw new Refused(msg('companion.refusal.unknownEntry'));
    for (const { id } of move.edits.flatMap(({ add }) => add)) {
      const entry = entries.find((its) => its.id === id);
      // What a draft added and took out again was never part of the record.
      lines.splice(indexOf(lines, id), 1, ...(entry ? [{ entry, mark: 'corrected' as const }] : []));
    }
  }
  return lines;
}

export function isCorrected(timeline: CompanionTimeline): boolean {
  return timeline.steps.some(({ move }) => move.type === 'correct');
}
