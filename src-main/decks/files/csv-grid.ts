import { CsvError, parse } from 'csv-parse/sync';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { FILE_LIMITS } from '@shared/workshop/deck-file';
import { MATCHING_LIMITS } from '@shared/workshop/matching';
import { shorten, tidyName } from '@shared/workshop/names';
import { plain, type Field } from './fields';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 100;
const MOST_COLUMNS = MATCHING_LIMITS.columns;
export const TOO_MANY_ROWS = msg('deckFile.tooManyRows', { most: FILE_LIMITS.rows });

interface Header {
  /** From 0. */
  line: number;
  delimiter: string;
  known: number;
}

type FieldOf = (heading: string) => Field | undefined;

/** A spreadsheet's cells, before any column has a meaning. */
export interface CsvGrid extends Header {
  headings: string[];
  records: string[][];
}

const isNumber = (cell: string): boolean => /^\d+$/.test(plain(cell));

/** Roughly, and before the delimiter is known. */
function cellsOf(line: string, delimiter: string): string[] {
  return line.replace(/"[^"]*"/g, (text) => text.replaceAll(delimiter, ' ')).split(delimiter, MOST_COLUMNS);
}

/** The widest line before any that has a number in a cell of its own: a header whose words we do not know. */
function findForeignHeader(lines: string[]): Header | null {
  let [best, most]: [Header | null, number] = [null, 2];
  for (const [line, text] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = cellsOf(text, delimiter).map(plain).filter(Boolean);
      if (cells.length > 2 && cells.some(isNumber)) return best;
      if (cells.length > most) [best, most] = [{ line, delimiter, known: 0 }, cells.length];
    }
  }
  return best;
}

/** The line that names the most columns. Whatever is above it is a title. */
export function findHeader(lines: string[], fieldOf: FieldOf): Header | null {
  let best: Header = { line: 0, delimiter: ',', known: 0 };
  for (const [line, text] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = cellsOf(text, delimiter);
      const fields = new Set(cells.map(fieldOf));
      fields.delete(undefined);
      // A card's row may have two such words, but it has numbers too.
      if (fields.size < 3 && cells.some(isNumber)) continue;
      if (fields.size > best.known) best = { line, delimiter, known: fields.size };
    }
    // Going on could mistake a card for the header: "Color", "Mana" and "Deck" are types too.
    if (best.known >= 3) break;
  }
  return best.known >= 2 ? best : findForeignHeader(lines);
}

/**
 * Someone who types `"Big" Bolt` means the quotation marks, so such a cell is quoted as a spreadsheet would have.
 * csv-parse refuses it when it trims, and when it does not, takes `"Ruby" ` to have quotation marks in its name.
 */
function quoteTypedCells(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\n]`;
  const rest = `[^${delimiter}\\n]`;
  const spaces = `[^\\S${delimiter}\\n]*`;
  const wellQuoted = `"[^"]*(?:""[^"]*)*"${spaces}(?=${edge}|$)`;
  const cell = new RegExp(`(?<=^|${edge})${spaces}(?:${wellQuoted}|("[^"\\n]+"(?!")${rest}*))`, 'g');
  return text.replace(cell, (whole, typed?: string) => (typed ? `"${typed.replaceAll('"', '""')}"` : whole));
}

function recordsFrom(lines: string[], { line, delimiter }: Header): string[][] {
  try {
    const options = { delimiter, relax_column_count: true, relax_quotes: true, trim: true };
    return parse(quoteTypedCells(lines.slice(line).join('\n'), delimiter), {
      ...options,
      record_delimiter: '\n',
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = msg(
      error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'deckFile.csv.openQuote' : 'deckFile.csv.strayQuote',
    );
    const row = line + Number(error.records) + 1;
    throw new Refused(msg('deckFile.at.cell', { row, column: columnLetter(Number(error.column)), cause }));
  }
}

export function columnLetter(index: number): string {
  return (
    (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  );
}

export function csvTable(text: string, fieldOf: FieldOf): CsvGrid {
  const lines = text.trimEnd().split('\n');
  while (lines.length > 1 && /^[\s,;|]*$/.test(lines.at(-1) ?? '')) lines.pop();
  if (lines.length > FILE_LIMITS.rows) throw new Refused(TOO_MANY_ROWS);
  const header = findHeader(lines, fieldOf);
  if (!header) throw new Refused(msg('deckFile.header.none'));
  const [written, ...records] = recordsFrom(lines, header);
  const headings = written.slice(0, MOST_COLUMNS).map((heading) => shorten(tidyName(heading), 60));
  return { ...header, headings, records };
}
