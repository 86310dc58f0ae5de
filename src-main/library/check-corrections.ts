import { editsOf } from '@shared/play/companion/entries';
import type { GameRecord } from '@shared/play/game-record';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { cardsNamedIn } from '../engine/companion/record/card-ids';
import { Ledger } from '../engine/companion/record/ledger';
import { standing } from '../engine/companion/record/record';
import { linesOf, type CompanionTimeline } from '../games/companion/lines';
import { companionMode } from '../games/companion/mode';
import type { Timeline } from '../games/timeline';
import { checkReferences, checkTellable } from './check-events';

/** A table game's corrections can be told, and those that stand fit its record. No rule is applied. */
export function checkCorrections(record: GameRecord, anyTimeline: Timeline<unknown, unknown>): void {
  const timeline = anyTimeline as CompanionTimeline;
  const names = record.players.map(({ name }) => name);
  const edits = timeline.log.flatMap((step) =>
    step.type === 'step' && step.move.type === 'correct' ? editsOf(step.move) : [],
  );
  if (edits.length === 0) return;
  const added = edits.flatMap(({ add }) => add);
  if (new Set(added.map(({ id }) => id)).size < added.length) throw new Refused(msg('gameFile.cause.sameId'));
  for (const entry of added) {
    checkReferences(entry, { seats: names.length, cards: Infinity });
    if (cardsNamedIn([entry.events, entry.moved]).some((card) => !entry.faces[card]))
      throw new Refused(msg('gameFile.cause.noFace'));
    checkTellable({ cards: entry.faces, names }, entry.events);
  }
  const ledger = new Ledger(record.deck, timeline.positionAt(0), timeline.position);
  for (const entry of standing(linesOf(timeline))) ledger.post(entry);
  const problem = companionMode.positionProblem(record, ledger.position);
  if (problem) throw new Refused(msg('gameFile.cause.impossibleCorrected', { problem }));
}
