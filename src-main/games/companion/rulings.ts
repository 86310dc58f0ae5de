// The players' own rulings (O24). Each is a step of its game, and a document that outlives both an undo and the game.
import { z } from 'zod';
import { tableRulingSchema } from '@shared/play/companion/position';
import type { KeptRuling } from '@shared/play/companion/screen';
import { timeSchema } from '@shared/play/game-record';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import type { Store } from '../../store/store';
import { entriesAt, linesOf } from './lines';
import type { CompanionJournal } from './mode';
import { caseSchema, rulingReport } from './report';

const KIND = 'tableRuling';
const written = tableRulingSchema.extend({ at: timeSchema }).strip();
const storedSchema = z.union([
  written.extend({ version: z.literal(2), facts: caseSchema }),
  // The first release stored the report, and not what it was made from.
  written.extend({ version: z.literal(1), report: z.string() }),
]);
type Stored = z.infer<typeof storedSchema>;
const STEPS_REPORTED = 5;

/** The ruling that is that step, if it is one. */
function rulingAt({ header, names, timeline }: CompanionJournal, step: number): Stored | null {
  const { move, at } = timeline.stepAt(step);
  if (move.type !== 'rule') return null;
  const first = Math.max(1, step - STEPS_REPORTED);
  const lastSteps = Array.from({ length: step - first }, (_, index) => ({
    cards: timeline.positionAt(first + index).cards,
    events: timeline.stepAt(first + index).events,
  }));
  const facts = {
    names,
    deckName: header.deck?.name ?? null,
    position: timeline.positionAt(step),
    lastSteps,
  };
  return { version: 2, situation: move.situation, decision: move.decision, at, facts };
}

/** Latest first. An imported game's rulings are only in its log. */
function allRulings(store: Store, journal: CompanionJournal): (Stored & KeptRuling)[] {
  const { header, timeline } = journal;
  const struck = linesOf(timeline).flatMap(({ entry, mark }) => (mark === 'struck' ? entry.id : []));
  const logged = timeline.steps.flatMap((_, index) => {
    const ruling = rulingAt(journal, index + 1);
    if (ruling && struck.includes(entriesAt(timeline, index + 1)[0].id)) return [];
    return ruling ? { ...ruling, id: `${header.id}/step ${index + 1}`, isLogged: true } : [];
  });
  const kept = store.documents
    .list(KIND, storedSchema)
    .map(({ id, value }) => ({ ...value, id, isLogged: false }))
    .filter(
      ({ id, at, decision }) =>
        !id.startsWith(header.id) || !logged.some((its) => its.at === at && its.decision === decision),
    );
  return [...kept, ...logged].reverse().sort((a, b) => b.at - a.at);
}

export function rulingsFor(
  store: Store,
  journal: CompanionJournal,
): { thisGame: KeptRuling[]; earlier: KeptRuling[] } {
  const all = allRulings(store, journal).map(({ id, at, situation, decision, isLogged }) => ({
    id,
    at,
    situation,
    decision,
    isLogged,
  }));
  const isOwn = ({ id }: KeptRuling): boolean => id.startsWith(journal.header.id);
  return { thisGame: all.filter(isOwn), earlier: all.filter((ruling) => !isOwn(ruling)) };
}

export function reportOn(store: Store, journal: CompanionJournal, id: string): string {
  const ruling = allRulings(store, journal).find((kept) => kept.id === id);
  if (!ruling) throw new Refused(msg('companion.refusal.rulingGone'));
  return ruling.version === 1 ? ruling.report : rulingReport(ruling, ruling.facts);
}

export function forgetRuling(store: Store, id: string): void {
  store.documents.remove(KIND, id);
}

/** Keeps the step that has just been made, if it is a ruling. */
export function keepRuling(store: Store, journal: CompanionJournal): void {
  const { header, timeline } = journal;
  const ruling = rulingAt(journal, timeline.length);
  if (ruling) store.documents.put(KIND, `${header.id}/entry ${timeline.revision}`, ruling);
}
