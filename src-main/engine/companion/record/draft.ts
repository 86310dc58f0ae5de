// A correction that is being put together. It is only data: each change gives a new one, and nothing is stored.
import type { Breach } from '@shared/play/breach';
import type { Deck } from '@shared/game/cards';
import type { MisfitAnswer, Misfit } from '@shared/play/companion/draft';
import type { Edit, Entry, EntryId } from '@shared/play/companion/entries';
import type { ColorOrWild } from '@shared/play/companion/faces';
import type { CompanionMove } from '@shared/play/companion/moves';
import type { OurCards } from '@shared/play/companion/our-cards';
import type { CompanionPosition } from '@shared/play/companion/position';
import type { Objection } from '@shared/play/companion/screen';
import { isPlay } from '@shared/play/digital/moves';
import { withAnswers } from '../game';
import { step } from '../step';
import { redirected, withCardInstead, withoutCard } from './answers';
import { entriesOf, type Recorded } from './entries';
import { Ledger } from './ledger';
import { taughtBy, withoutColors } from './lessons';
import { addedBy, indexOf, standing, writeIn, type RecordLine } from './record';

/** A game as it stands, which other devices may add to while a draft is open. */
export interface Book {
  deck: Deck | null;
  opening: CompanionPosition;
  now: CompanionPosition;
  lines: readonly RecordLine[];
}

export interface Draft {
  id: string;
  edits: Edit[];
  /** The entry ahead of which the next one goes. */
  before: EntryId;
  /** What its entries have taught about the table's cards. */
  taught: OurCards;
  /** The colors that an entry which it removes had taught, and which are therefore asked for again. */
  forgotten: ColorOrWild[];
  /** The entries that corrections had added when it began. */
  known: EntryId[];
  /** The misfits that the table has let stand. */
  kept: string[];
  /** Later entries in which the draft has only replaced a card. The referee has not checked these yet. */
  amended: EntryId[];
}

/** A draft numbers its debts from here, since other devices may take the next numbers first. */
export const DRAFT_DEBTS = 1e9;

export function misfitKey(entry: Entry, misfit: Misfit): string {
  return `${entry.id} ${misfit.type} ${misfit.type === 'card' ? misfit.card : ''}`;
}

export function beginDraft(book: Book, id: string, before: EntryId, remove: EntryId[]): Draft {
  const { deck, opening, now, lines } = book;
  const edits = [{ remove, before, add: [] }];
  const earlier = standing(lines.slice(0, indexOf(lines, before)));
  const forgotten = deck ? [] : taughtBy(removedBy(book, { edits }), earlier, opening.ourCards);
  const taught = { ...now.ourCards, colors: withoutColors(now.ourCards, forgotten) };
  const known = lines.flatMap(({ entry, mark }) => (mark === 'corrected' ? entry.id : []));
  return { id, edits, before, taught, forgotten, known, kept: [], amended: [] };
}

/** Null once an undo or another correction has taken away an entry that the edits name. */
export function linesWith({ lines }: Book, edits: readonly Edit[]): RecordLine[] | null {
  const corrected = lines.slice();
  return writeIn(corrected, edits) ? corrected : null;
}

export function ledgerFor(
  { deck, opening, now }: Book,
  lessons?: Pick<Draft, 'taught' | 'forgotten'>,
): Ledger {
  const { taught = now.ourCards, forgotten = [] } = lessons ?? {};
  const { mana, actions, capturePlay, discardPlay } = now.ourCards;
  const ourCards = {
    colors: { ...taught.colors, ...withoutColors(now.ourCards, forgotten) },
    mana: [...new Set([...mana, ...taught.mana])].sort((a, b) => a - b),
    actions,
    capturePlay: capturePlay ?? taught.capturePlay,
    discardPlay: discardPlay ?? taught.discardPlay,
  };
  return new Ledger(deck, opening, { ...now, ourCards, rules: withAnswers(now.rules, ourCards) });
}

/** The record on either side of an entry, with the draft written in. */
export function around(
  book: Book,
  draft: Draft,
  id = draft.before,
): [earlier: Recorded[], later: Recorded[]] {
  const lines = linesWith(book, draft.edits) ?? [];
  const index = indexOf(lines, id);
  return [standing(lines.slice(0, index)), standing(lines.slice(index))];
}

/** The table as it lay just before that entry. */
export function tableBefore(book: Book, draft: Draft, id = draft.before): CompanionPosition {
  const ledger = ledgerFor(book, draft);
  for (const entry of around(book, draft, id)[0]) ledger.post(entry);
  const { position } = ledger;
  return { ...position, debtsOpened: Math.max(DRAFT_DEBTS, position.debtsOpened) };
}

export function removedBy(book: Book, { edits }: Pick<Draft, 'edits'>): Recorded[] {
  const ids = new Set(edits.flatMap(({ remove }) => remove));
  return book.lines.filter(({ entry }) => ids.has(entry.id)).map(({ entry }) => entry);
}

export function withDebtIds<Its extends Entry>(entry: Its, idOf: (id: number) => number): Its {
  const { move } = entry;
  const renamed =
    move.type === 'park'
      ? { ...move, debts: move.debts.map(idOf) }
      : 'debt' in move
        ? { ...move, debt: idOf(move.debt) }
        : move;
  return { ...entry, move: renamed, debts: entry.debts.map((debt) => ({ ...debt, id: idOf(debt.id) })) };
}

/** A new debt takes the id of a removed one of the same player, so that its defense and payment still apply. */
function inheritingDebts(book: Book, draft: Draft, entries: Entry[]): Entry[] {
  const opened = (some: readonly Entry[]): Entry['debts'] =>
    some.flatMap(({ debts }) => debts.filter(({ was }) => !was));
  const taken = opened(addedBy(draft.edits)).map(({ id }) => id);
  const free = opened(removedBy(book, draft)).filter(({ id }) => !taken.includes(id));
  const heirs = new Map<number, number>();
  for (const { id, now } of opened(entries)) {
    const index = free.findIndex((old) => old.now?.seat === now?.seat);
    if (index >= 0) heirs.set(id, free.splice(index, 1)[0].id);
  }
  return entries.map((entry) => withDebtIds(entry, (id) => heirs.get(id) ?? id));
}

/** A play by whoever's turn has only just ended belongs in that turn. */
function placeFor(book: Book, draft: Draft, move: CompanionMove): EntryId {
  const last = around(book, draft)[0].at(-1);
  if (!isPlay(move) || last?.move.type !== 'endTurn' || addedBy(draft.edits).includes(last))
    return draft.before;
  const isLate = last.events.every((event) => event.type !== 'turnStarted' || event.seat !== move.seat);
  return isLate && tableBefore(book, draft, last.id).active === move.seat ? last.id : draft.before;
}

function stored({ device, repriced, ...entry }: Recorded): Entry {
  return entry;
}

function nextId({ id, edits }: Draft): string {
  return `${id}.${edits.length}`;
}

/** Enters a move at the draft's place in the record, as the referee would have taken it then. */
export function enterInDraft(book: Book, draft: Draft, move: CompanionMove): Draft | Objection<Breach> {
  const before = placeFor(book, draft, move);
  const table = tableBefore(book, draft, before);
  const outcome = step(book.deck, table, move);
  if ('type' in outcome) return outcome;
  const { at } = (linesWith(book, draft.edits) ?? []).find(({ entry }) => entry.id === before)?.entry ?? {
    at: 0,
  };
  const entries = entriesOf({ ...outcome, id: nextId(draft), at, before: table, after: outcome.position });
  const add = inheritingDebts(book, draft, entries.map(stored));
  return {
    ...draft,
    before,
    edits: [...draft.edits, { remove: [], before, add }],
    taught: outcome.position.ourCards,
  };
}

export function answerInDraft(
  book: Book,
  draft: Draft,
  entry: Recorded,
  misfit: Misfit,
  answer: MisfitAnswer,
): Draft {
  const replacedBy = (...add: Entry[]): Draft => ({
    ...draft,
    edits: [...draft.edits, { remove: [entry.id], before: entry.id, add }],
    amended: [...draft.amended, ...add.map(({ id }) => id)],
  });
  const copy = { ...stored(entry), id: `${nextId(draft)}.0` };
  if (answer.type === 'remove') return replacedBy();
  if (answer.type === 'replace') return { ...replacedBy(), before: entry.id };
  if (answer.type === 'redirect') return replacedBy(redirected(tableBefore(book, draft, entry.id), copy));
  if (answer.type === 'keep' || misfit.type !== 'card')
    return { ...draft, kept: [...draft.kept, misfitKey(entry, misfit)] };
  if (answer.type === 'without') return replacedBy(withoutCard(copy, misfit.card));
  return replacedBy(withCardInstead(tableBefore(book, draft, entry.id), copy, misfit.card, answer.card));
}
