import { Refused } from '@shared/data/refusal';
import { msg, sentences, type Phrase } from '@shared/text/phrase';
import type { FileProblem } from '@shared/workshop/file-problem';
import { tidyName, tidyText } from '@shared/workshop/names';
import { isBlank, quoted, type Field } from './fields';

export interface Cell {
  text: string;
  /** The heading or key, as the file writes it. */
  column: string;
}

/** Where "n/a" or a dash is someone's own words, and not a way to leave the cell empty. */
const FREE_TEXT: Field[] = ['name', 'text', 'deck'];

/** What a file says about one card, whatever its format, and what is wrong with that. */
export class Row {
  readonly problems: FileProblem[] = [];
  private readonly cells = new Map<Field, Cell>();
  private readonly taken = new Set<Field>();

  /** `number` counts from 1. The `deck` is what a JSON file says outside its cards. */
  constructor(
    readonly place: 'row' | 'card' | 'deck',
    readonly number = 0,
  ) {}

  set(field: Field, { text, column }: Cell): void {
    this.cells.set(field, {
      text: field === 'text' || field === 'steps' ? tidyText(text) : tidyName(text),
      column,
    });
  }

  /** The column keeps its heading. */
  replace(field: Field, text: string): void {
    this.set(field, { text, column: this.columnOf(field) });
  }

  has(field: Field): boolean {
    return this.cells.has(field);
  }

  /** Empty if the cell is missing or blank. */
  text(field: Field): string {
    const text = this.cells.get(field)?.text ?? '';
    return FREE_TEXT.includes(field) || !isBlank(text) ? text : '';
  }

  /** Undefined if the cell is blank, or is bad and has been noted as a problem. */
  take<T>(field: Field, parse: (text: string) => T): T | undefined {
    this.taken.add(field);
    return this.text(field) ? this.attempt(this.columnOf(field), () => parse(this.text(field))) : undefined;
  }

  /** A Refused from `read` is noted as a problem in that column. */
  attempt<T>(column: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.faultAt(column, error.refusal.message);
      return undefined;
    }
  }

  /** As `take`, but a blank cell is a problem too. */
  need<T>(field: Field, parse: (text: string) => T, why: Phrase): T | undefined {
    if (this.text(field)) return this.take(field, parse);
    const written = this.cells.get(field)?.text;
    const absent = msg(this.has(field) ? 'deckFile.cell.empty' : 'deckFile.cell.missing');
    const lack = written ? msg('deckFile.cell.blank', { text: quoted(written) }) : absent;
    this.fault(field, sentences([lack, why]));
    return undefined;
  }

  /** Cells that say something that nothing has asked for. */
  leftOver(): Field[] {
    return [...this.cells.keys()].filter((field) => !this.taken.has(field) && this.text(field));
  }

  columnOf(field: Field): string {
    return this.cells.get(field)?.column ?? field;
  }

  fault(field: Field, cause: Phrase): void {
    this.faultAt(this.columnOf(field), cause);
  }

  faultAt(column: string, cause: Phrase): void {
    const { place, number } = this;
    const message = msg(`deckFile.at.${place}`, { number, column, cause });
    this.problems.push({ message, ...(place !== 'deck' && { [place]: number }), column });
  }
}
