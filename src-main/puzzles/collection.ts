import { z } from 'zod';
import {
  PUZZLE_LEVELS,
  PUZZLE_THEMES,
  type PuzzleState,
  type PuzzleSummary,
} from '@shared/challenges/puzzles';
import { deckSchema } from '@shared/game/deck-schema';
import { digitalPositionSchema } from '@shared/play/digital/position';
import { houseRulesSchema } from '@shared/game/house-rules-schema';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { challenger, chooseChallenger } from '../games/last-setup/challenger';
import type { Store } from '../store/store';
import { withLaterSettings } from '../upgrade/documents';
import EARLIER from './earlier.json?raw';
import SHIPPED from './shipped.json?raw';

const puzzleSchema = z.object({
  id: z.string(),
  themes: z.array(z.enum(PUZZLE_THEMES)),
  difficulty: z.number(),
  /** The active player is to win. */
  position: digitalPositionSchema,
});
export type Puzzle = z.infer<typeof puzzleSchema>;

/** Puzzles carry their own deck and rules, so that no later edition can change them. */
const bookSchema = z.object({
  version: z.literal(1),
  deck: deckSchema,
  rules: houseRulesSchema,
  puzzles: z.array(puzzleSchema),
});
export type PuzzleBook = z.infer<typeof bookSchema>;

let shipped: PuzzleBook | undefined;
let earlier: PuzzleBook | undefined;

function readBook(text: string): PuzzleBook {
  return bookSchema.parse(withLaterSettings(JSON.parse(text)));
}

/** Easiest first. */
export function shippedBook(): PuzzleBook {
  return (shipped ??= readBook(SHIPPED));
}

/** The book that came with version 1. It never changes. */
export function earlierBook(): PuzzleBook {
  return (earlier ??= readBook(EARLIER));
}

function statesOf(store: Store): Map<string, PuzzleState> {
  return new Map(
    store.db
      .prepare<[string | null], [string, PuzzleState]>('SELECT puzzle, state FROM puzzles WHERE player = ?')
      .raw()
      .all(challenger(store).id),
  );
}

/** The earlier book, but with no puzzles for a player who never began it. */
function earlierBookFor(states: Map<string, PuzzleState>): PuzzleBook {
  const book = earlierBook();
  return book.puzzles.some(({ id }) => states.has(id)) ? book : { ...book, puzzles: [] };
}

/** Each missed win is a book of one puzzle. */
function ownBooks({ documents }: Store): PuzzleBook[] {
  return documents.list('missedWin', bookSchema).map(({ value }) => value);
}

export function keepMissedWin({ documents }: Store, book: PuzzleBook): void {
  documents.put('missedWin', book.puzzles[0].id, book);
}

export function findPuzzle(store: Store, id: string): Pick<PuzzleBook, 'deck' | 'rules'> & Puzzle {
  const books = [shippedBook(), earlierBookFor(statesOf(store)), ...ownBooks(store)];
  for (const { deck, rules, puzzles } of books) {
    const puzzle = puzzles.find((its) => its.id === id);
    if (puzzle) return { deck, rules, ...puzzle };
  }
  throw new Refused(msg('puzzles.refused.noSuchPuzzle'));
}

/** The shipped puzzles in order, the earlier ones and then the missed wins, each as it stands for the challenger. */
export function listPuzzles(store: Store): PuzzleSummary[] {
  const states = statesOf(store);
  const summary = ({ id, themes }: Puzzle, index: number, level: PuzzleSummary['level']): PuzzleSummary => {
    const number = index + 1;
    const title = level ? msg('puzzles.title', { number, level }) : msg('puzzles.missedWin', { number });
    return { id, title, number, level, themes, state: states.get(id) ?? 'new' };
  };
  const { puzzles } = shippedBook();
  const perLevel = puzzles.length / PUZZLE_LEVELS.length;
  return [
    ...puzzles.map((puzzle, index) => summary(puzzle, index, PUZZLE_LEVELS[Math.floor(index / perLevel)])),
    ...earlierBookFor(states).puzzles.map((puzzle, index) => summary(puzzle, index, 'earlier')),
    ...ownBooks(store).map((book, index) => summary(book.puzzles[0], index, null)),
  ];
}

export function savePuzzleState(store: Store, id: string, state: PuzzleState): void {
  store.db.transaction(() =>
    store.db
      .prepare('INSERT OR REPLACE INTO puzzles VALUES (?, ?, ?)')
      .run(chooseChallenger(store, challenger(store).name), id, state),
  )();
}
