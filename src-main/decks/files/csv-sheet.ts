import { CsvError, parse } from 'csv-parse/sync';
import { Refused } from '@shared/refusal';
import { list } from '@shared/words';
import { FILE_LIMITS } from '@shared/workshop/deck-file';
import { shorten, tidyName } from '@shared/workshop/names';
import type { Sheet } from './assemble';
import { fieldNamed, quoted, type Field } from './fields';
import { Row } from './row';
import { unguardText } from './spreadsheet-text';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 100;
const MOST_COLUMNS = 200;

interface Header {
  /** From 0. */
  line: number;
  delimiter: string;
  known: number;
}

/** The line that names the most columns. Whatever is above it is a title. */
function findHeader(lines: string[]): Header {
  let best: Header = { line: 0, delimiter: ',', known: 0 };
  for (const [line, text] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const fields = new Set(text.split(delimiter, MOST_COLUMNS).map(fieldNamed));
      fields.delete(undefined);
      if (fields.size > best.known) best = { line, delimiter, known: fields.size };
    }
    // Going on could mistake a card for the header: "Color", "Mana" and "Deck" are types too.
    if (best.known >= 3) break;
  }
  if (best.known >= 2) return best;
  throw new Refused('No header row was found. A card list needs the columns Name, Type, Copies and Value.');
}

function recordsFrom(lines: string[], { line, delimiter }: Header): string[][] {
  try {
    const options = { delimiter, relax_column_count: true, relax_quotes: true, trim: true };
    return parse(lines.slice(line).join('\n'), { ...options, record_delimiter: '\n' });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'is never closed' : 'is out of place';
    const [row, column] = [line + Number(error.records) + 1, columnLetter(Number(error.column))];
    throw new Refused(`Row ${row}, column ${column}: A quotation mark ${cause}.`);
  }
}

function columnLetter(index: number): string {
  return (
    (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  );
}

function checkHeader(header: Row, headings: string[], fields: (Field | undefined)[]): void {
  fields.forEach((field, index) => {
    const first = fields.indexOf(field);
    if (field && first < index) {
      const both = `Columns ${columnLetter(first)} and ${columnLetter(index)}`;
      header.faultAt(headings[index], `${both} both give the ${headings[first]}. Remove or rename one.`);
    }
  });
  const needed = { Name: ['name'], Type: ['type', 'effect'], Copies: ['copies'] };
  const found = list(headings.filter(Boolean).slice(0, 15).map(quoted));
  for (const [heading, either] of Object.entries(needed))
    if (!fields.some((field) => field && either.includes(field)))
      header.faultAt(heading, `This column is missing. The header has ${found}.`);
}

/** A sum, a note or the header again: something that sits among the cards and is plainly not one. */
function isAside(row: Row, cells: string[], fields: (Field | undefined)[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length === 0 || (filled.length === 1 && /^(#|\/\/)/.test(filled[0]))) return true;
  if (fields.every((field, index) => !field || fieldNamed(cells[index] ?? '') === field)) return true;
  const isSum = /^((grand |sub)?totals?|sum):?$/i.test(filled[0]);
  return isSum && [row.text('type'), row.text('effect')].every((text) => !text || text === filled[0]);
}

export function csvSheet(text: string): Sheet {
  const lines = text.trimEnd().split('\n');
  while (lines.length > 1 && /^[\s,;|]*$/.test(lines.at(-1) ?? '')) lines.pop();
  if (lines.length > FILE_LIMITS.rows)
    throw new Refused(`The file has more than ${FILE_LIMITS.rows.toLocaleString('en')} rows.`);
  const found = findHeader(lines);
  const [written, ...records] = recordsFrom(lines, found);
  const headings = written.slice(0, MOST_COLUMNS).map((heading) => shorten(tidyName(heading), 60));
  const fields = headings.map(fieldNamed);
  const width = headings.findLastIndex(Boolean) + 1;
  const header = new Row({ row: found.line + 1 });
  checkHeader(header, headings, fields);
  if (header.problems.length > 0) return { rows: [header], ignored: [] };

  const rows = records.flatMap((record, index) => {
    const row = new Row({ row: found.line + index + 2 });
    const cells = record.map(tidyName);
    fields.forEach((field, at) => {
      if (field) row.set(field, { text: unguardText(cells[at] ?? ''), column: headings[at] });
    });
    if (isAside(row, cells, fields)) return [];
    const beyond = cells.findIndex((cell, at) => at >= width && cell);
    if (beyond >= 0) {
      const fix = `Put text that has “${found.delimiter}” in it between quotation marks.`;
      row.faultAt(columnLetter(beyond), `${quoted(cells[beyond])} is under no heading. ${fix}`);
    }
    return row;
  });
  return { rows, ignored: headings.filter((heading, index) => heading && !fields[index]) };
}
