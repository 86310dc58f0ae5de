// Reading a spreadsheet that was made for another tool: which column says what, and what its types of card are.
import type { CardKind } from '../game/effects/effect';
import type { Phrase } from '../text/phrase';
import type { FileProblem } from './file-problem';

/** Each thing that a file can say about a card, and the headings or keys that it goes by. */
export const SPELLINGS = {
  name: ['name', 'card', 'cardname'],
  copies: ['copies', 'count', 'quantity', 'qty'],
  type: ['type', 'kind', 'cardtype'],
  value: ['value', 'manavalue', 'mana', '◇'],
  text: ['text', 'cardtext'],
  effect: ['effect'],
  steps: ['steps', 'step'],
  color: ['color', 'colour'],
  cost: ['cost', 'activationcost'],
  setSize: ['setsize'],
  amount: ['amount'],
  power: ['power'],
  strength: ['strength'],
  factor: ['factor'],
  draw: ['draw'],
  look: ['look'],
  keep: ['keep'],
  plays: ['plays', 'playsgained'],
  targets: ['targets', 'target'],
  picture: ['picture'],
  deck: ['deck', 'deckname'],
  version: ['formatversion'],
};
export type Field = keyof typeof SPELLINGS;
export const FIELDS = Object.keys(SPELLINGS) as Field[];

export const MATCHING_LIMITS = { columns: 200, types: 100 } as const;

/** The user's choices. Whatever they leave open is guessed. */
export interface Matching<Column = number> {
  /** A column by its place from 0 or, on the command line, its heading. Null leaves it out. */
  columns: [column: Column, field: Field | null][];
  types: [word: string, kind: CardKind][];
}

/** How a spreadsheet is being read. */
export interface Survey {
  columns: { heading: Phrase; samples: string[]; field: Field | null }[];
  /** The words in its Type column that are not this game's. */
  types: { word: string; kind: CardKind }[];
}

/** What importing it so would give. */
export interface MatchPreview extends Survey {
  cards: number;
  problems: FileProblem[];
  warnings: Phrase[];
}
