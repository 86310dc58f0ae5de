// LibreOffice Calc saved other-tool.xlsx and cells.xls, openpyxl never-calculated.xlsx and far-row.xlsx, and
// XlsxWriter the rest.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { openStore } from '../store/store';
import { importDeck } from './import-deck';
import { readDeck } from './read-deck-file';
import { english } from '@shared/text/english';

const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name));
const read = (name) => readDeck(fixture(name), name);
const messages = async (bytes) =>
  (await readDeck(bytes, 'Deck')).problems.map(({ message }) => english.say(message));
const DESIGNER = fixture('workbooks/designer.xlsx');
const withPart = (name, bytes) => zipSync({ ...unzipSync(DESIGNER), [name]: bytes }, { level: 1 });
const withRows = (rows, options = {}) => writeXlsx({ sheets: [{ name: 'Cards', rows }], ...options });

test('a workbook with a hidden draft, notes, a merged title, formulas and rich text is the deck of its CSV', async () => {
  const { deck, problems, warnings } = await read('workbooks/designer.xlsx');
  expect([deck, problems]).toEqual([(await read('designer.csv')).deck, []]);
  expect(warnings.map(english.say)).toEqual([
    'Only the sheet “Cards” was read. Left out: “Read me”. To read another, hide the rest.',
  ]);
});

test('a number, a date or a truth value can be a name, and a cell merged downwards is every card’s', async () => {
  const { deck } = await read('workbooks/cells.xlsx');
  expect(deck.cards.map(({ name, effect }) => [name, effect.cost])).toEqual([
    ['1999', 7],
    ['2024-03-05', 7],
    ['TRUE', 7],
  ]);
});

test('an error or a date in place of a number is named by the spreadsheet’s own row', async () => {
  expect(await messages(fixture('workbooks/bad-cells.xlsx'))).toEqual([
    expect.stringContaining('Row 4, column “Cost”: “#REF!” is not a whole number'),
    expect.stringContaining('Row 5, column “Copies”: “2024-01-02” is not a whole number'),
  ]);
});

test('another tool’s workbook is matched as its CSV is', async () => {
  const store = openStore(':memory:');
  const imported = async (name) => {
    const source = { name, bytes: fixture(name) };
    const { unmatched } = await importDeck(store, source);
    const { saved } = await importDeck(store, { ...source, matching: { columns: [], types: [] } });
    return [unmatched.preview, saved.deck.cards];
  };
  expect(await imported('workbooks/other-tool.xlsx')).toEqual(await imported('other-tool.csv'));
});

test.each([
  ['an old .xls workbook', () => fixture('workbooks/cells.xls')],
  ['has a password', () => withRows([['Name']], { encryption: { password: 'open', spinCount: 1 } })],
  ['Row 3, column G: The formula’s result was not saved', () => fixture('workbooks/never-calculated.xlsx')],
  ['more than 5,000 rows', () => fixture('workbooks/far-row.xlsx')],
  ['unpacks to over 10 MB', () => withPart('xl/sharedStrings.xml', Buffer.alloc(11 * 2 ** 20))],
  ['over 10 MB of text', () => withRows(Array(400).fill(['x'.repeat(30_000)]))],
  ['over 1 MB', () => withRows(Array(40).fill(['x'.repeat(30_000)]))],
  [
    'more than 30 sheets',
    () => writeXlsx({ sheets: Array.from({ length: 31 }, (_, at) => ({ name: `S${at}`, rows: [] })) }),
  ],
  [
    'merged cells overlap',
    () => {
      const merges = Array(300).fill({ startRow: 0, endRow: 3999, startCol: 0, endCol: 0 });
      return writeXlsx({ sheets: [{ name: 'Cards', rows: Array(4000).fill(['x']), merges }] });
    },
  ],
  ['damaged or cut short', () => DESIGNER.subarray(0, 5000)],
  ['an archive or another kind of document', () => zipSync({ 'deck.csv': fixture('designer.csv') })],
  ['The file is empty', () => withRows([])],
])('a workbook is refused with its cause: %s', async (cause, make) => {
  expect(await messages(await make())).toEqual([expect.stringContaining(cause)]);
});
