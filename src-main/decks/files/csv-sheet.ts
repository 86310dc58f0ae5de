import { list, msg } from '@shared/text/phrase';
import { tidyName, tidyText } from '@shared/workshop/names';
import { unguardText } from '../../files/spreadsheet-text';
import type { Sheet } from './assemble';
import { columnLetter, csvTable, type CsvGrid } from './csv-grid';
import { fieldNamed, isBlank, plain, quoted, type Field } from './fields';
import { Row } from './row';

type Fields = (Field | undefined)[];

export function checkDoubles(header: Row, headings: string[], fields: Fields): void {
  fields.forEach((field, index) => {
    const first = fields.indexOf(field);
    if (field && first < index) {
      const [one, other] = [first, index].map(columnLetter);
      const cause = msg('deckFile.header.double', { one, other, heading: headings[first] || one });
      header.faultAt(headings[index] || other, cause);
    }
  });
}

function checkNeeded(header: Row, headings: string[], fields: Fields): void {
  const lacks = (...either: Field[]): boolean => !either.some((field) => fields.includes(field));
  const needed = { Name: lacks('name'), Type: lacks('type', 'effect'), Copies: lacks('copies') };
  const missing = Object.entries(needed).flatMap(([heading, isMissing]) => (isMissing ? heading : []));
  if (missing.length === 0) return;
  // Colors and cataclysms need no value, so that column is asked for here only along with others.
  if (lacks('value')) missing.push('Value');
  const found = list(headings.filter(Boolean).slice(0, 15).map(quoted));
  const facts = { count: missing.length, missing: list(missing.map(quoted)), found };
  header.faultAt(missing[0], msg('deckFile.header.missing', facts));
}

/** Spreadsheets and data tools often number the rows in a first column with no heading. */
function isRowNumbers(cells: string[]): boolean {
  return cells.every((cell) => /^\d+\.?$/.test(cell)) && new Set(cells).size === cells.length;
}

/** A filled column with no heading may hold something that changes a card, so it is never passed over. */
function checkBlankHeadings(header: Row, headings: string[], cardRows: string[][]): void {
  const first = headings.findIndex(Boolean);
  const last = headings.findLastIndex(Boolean);
  for (let at = 0; at < last; at++) {
    const cells = headings[at]
      ? []
      : cardRows.map((cells) => cells[at]).filter((cell) => cell && !isBlank(cell));
    if (cells.length === 0 || (at < first && isRowNumbers(cells))) continue;
    header.faultAt(columnLetter(at), msg('deckFile.header.blank', { text: quoted(cells[0]) }));
  }
}

/** A sum, a note or the header again: something that sits among the cards and is plainly not one. */
function isNotACard(row: Row, cells: string[], fields: Fields, headings: string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length === 0 || (filled.length === 1 && /^(#|\/\/)/.test(filled[0]))) return true;
  const isHeading = (cell: string, at: number): boolean =>
    fieldNamed(cell) === fields[at] || plain(cell) === plain(headings[at]);
  if (fields.every((field, at) => !field || isHeading(cells[at] ?? '', at))) return true;
  const isSum = /^((grand |sub)?totals?|sum):?$/i.test(filled[0]);
  return isSum && [row.text('type'), row.text('effect')].every((text) => !text || text === filled[0]);
}

export function headerOf({ line }: CsvGrid): Row {
  return new Row('row', line + 1);
}

/** The rows that are cards, each with its cells. */
export function cardRowsOf(
  { line, delimiter, headings, records }: CsvGrid,
  fields: Fields,
): Map<Row, string[]> {
  const width = headings.findLastIndex(Boolean) + 1;
  const rows = new Map<Row, string[]>();
  records.forEach((record, index) => {
    const row = new Row('row', line + index + 2);
    const cells = record.map(tidyName);
    fields.forEach((field, at) => {
      const column = headings[at] || columnLetter(at);
      if (field) row.set(field, { text: unguardText(tidyText(record[at] ?? '')), column });
    });
    if (isNotACard(row, cells, fields, headings)) return;
    rows.set(row, cells);
    const beyond = cells.findIndex((cell, at) => at >= width && cell && !fields[at]);
    if (beyond < 0) return;
    const text = quoted(cells[beyond]);
    row.faultAt(columnLetter(beyond), msg('deckFile.header.beyond', { text, delimiter }));
  });
  return rows;
}

export function csvSheet(text: string): Sheet {
  const table = csvTable(text, fieldNamed);
  const { headings } = table;
  const header = headerOf(table);
  const fields = headings.map(fieldNamed);
  checkDoubles(header, headings, fields);
  checkNeeded(header, headings, fields);
  if (header.problems.length > 0) return { rows: [header], ignored: [] };
  const rows = cardRowsOf(table, fields);
  checkBlankHeadings(header, headings, [...rows.values()]);
  if (header.problems.length > 0) return { rows: [header], ignored: [] };
  return { rows: [...rows.keys()], ignored: headings.filter((heading, index) => heading && !fields[index]) };
}
