// A workbook's card list is turned into CSV, so that it has the same headings, limits and matching as any other.
import { stringify } from 'csv-stringify/sync';
import { unzipSync } from 'fflate';
import { readXlsx, streamXlsxRows, type CellValue, type Sheet as Worksheet } from 'hucre/xlsx';
import { MEGABYTE } from '@shared/game/pictures';
import { Refused } from '@shared/data/refusal';
import { list, msg, type Phrase } from '@shared/text/phrase';
import { FILE_LIMITS, WORKBOOK_LIMITS } from '@shared/workshop/deck-file';
import { MATCHING_LIMITS } from '@shared/workshop/matching';
import { columnLetter, findHeader, TOO_MANY_ROWS } from './csv-grid';
import { quoted } from './fields';
import { likelyField } from './guesses';

const LAST_COLUMN = columnLetter(MATCHING_LIMITS.columns - 1);
const MEGABYTES = { cells: WORKBOOK_LIMITS.cellBytes / MEGABYTE, inAll: FILE_LIMITS.withPictures / MEGABYTE };
const EXCEL_ROWS = 1_048_576;
const BEST_COMPRESSION = 1032;
const EXCEL_DIGITS = 15;

const ZIP = '504b0304';
/** Office's older container, which also wraps any workbook that has a password. */
const COMPOUND_FILE = 'd0cf11e0';

const signatureOf = (bytes: Uint8Array): string => Buffer.from(bytes.subarray(0, 4)).toString('hex');

export function mayBeWorkbook(bytes: Uint8Array): boolean {
  return [ZIP, COMPOUND_FILE].includes(signatureOf(bytes));
}

function checkContainer(bytes: Uint8Array): void {
  if (bytes.length > FILE_LIMITS.withPictures)
    throw new Refused(msg('deckFile.workbook.tooLarge', { most: MEGABYTES.inAll }));
  if (signatureOf(bytes) !== COMPOUND_FILE) return;
  const isLocked = Buffer.from(bytes).includes('EncryptedPackage', 0, 'utf16le');
  throw new Refused(msg(isLocked ? 'deckFile.workbook.password' : 'deckFile.workbook.old'));
}

/** Reads only the zip's index. The reader unpacks a part no further than its listed size, unless that is 0. */
function checkParts(bytes: Uint8Array): void {
  const names: string[] = [];
  let allBytes = 0;
  let xmlBytes = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      const unpacked = originalSize || size * BEST_COMPRESSION;
      names.push(name);
      allBytes += unpacked;
      if (name.endsWith('.xml')) xmlBytes += unpacked;
      return false;
    },
  });
  if (!names.includes('xl/workbook.xml')) throw new Refused(msg('deckFile.workbook.other'));
  if (xmlBytes > WORKBOOK_LIMITS.cellBytes || allBytes > FILE_LIMITS.withPictures)
    throw new Refused(msg('deckFile.workbook.unpacked', MEGABYTES));
}

async function visibleSheets(bytes: Uint8Array): Promise<Worksheet[]> {
  const { sheets } = await readXlsx(bytes, {
    range: `A1:${LAST_COLUMN}${FILE_LIMITS.rows}`,
    sheets({ hidden, veryHidden }, index) {
      if (index < WORKBOOK_LIMITS.sheets) return !hidden && !veryHidden;
      throw new Refused(msg('deckFile.workbook.sheets', { most: WORKBOOK_LIMITS.sheets }));
    },
  });
  return sheets.filter(({ rows }) => rows.some((row) => row.some(textOf)));
}

/** Refuses what would otherwise pass for empty cells. */
async function checkNothingIsMissed(bytes: Uint8Array, { name, cells }: Worksheet): Promise<void> {
  const range = `A${FILE_LIMITS.rows + 1}:${LAST_COLUMN}${EXCEL_ROWS}`;
  for await (const { values } of streamXlsxRows(bytes, { sheet: name, range }))
    if (values.some(textOf)) throw new Refused(TOO_MANY_ROWS);
  for (const [place, { formula, value }] of cells ?? []) {
    if (formula === undefined || value !== null) continue;
    const [row, column] = place.split(',').map(Number);
    const cause = msg('deckFile.workbook.formula');
    throw new Refused(msg('deckFile.at.cell', { row: row + 1, column: columnLetter(column), cause }));
  }
}

function textOf(value: CellValue): string {
  if (value instanceof Date) return value.toISOString().replace(/(T00:00:00)?\.\d+Z/, '');
  // A formula that shows 3 may have stored 3.0000000000000004.
  if (typeof value === 'number') return String(Number(value.toPrecision(EXCEL_DIGITS)));
  return typeof value === 'boolean' ? String(value).toUpperCase() : (value ?? '');
}

/** A cell that is merged down several cards belongs to each of them. */
function cellsOf({ rows, merges = [] }: Worksheet): string[][] {
  const cells = rows.map((row) => row.map(textOf));
  const isFilled = cells.map((row) => row.some(Boolean));
  let room = FILE_LIMITS.rows * MATCHING_LIMITS.columns;
  for (const { startRow, endRow, startCol } of merges) {
    const text = cells[startRow]?.[startCol];
    for (let row = startRow + 1; text && row <= endRow && row < cells.length; row++) {
      if (room-- === 0) throw new Refused(msg('deckFile.workbook.overlap'));
      if (isFilled[row]) cells[row][startCol] = text;
    }
  }
  return cells;
}

function lineOf(cells: string[]): string {
  return stringify([cells.slice(0, cells.findLastIndex(Boolean) + 1)], { quoted: true, eof: false });
}

/** Each sheet as lines of CSV, with how many of its headings are known. */
function asLists(sheets: Worksheet[]): { sheet: Worksheet; lines: string[]; known: number }[] {
  let characters = 0;
  return sheets.map((sheet) => {
    const cells = cellsOf(sheet);
    // A workbook stores a text once, however many cells hold it.
    for (const row of cells) for (const cell of row) characters += cell.length;
    if (characters > WORKBOOK_LIMITS.cellBytes)
      throw new Refused(msg('deckFile.workbook.text', { most: MEGABYTES.cells }));
    const lines = cells.map(lineOf);
    // A title or a heading may be wrapped, but the header is looked for line by line.
    const unwrapped = lines.map((line) => line.replace(/[\r\n]+/g, ' '));
    const header = findHeader(unwrapped, likelyField);
    const firstCard = (header?.line ?? 0) + 1;
    return {
      sheet,
      lines: [...unwrapped.slice(0, firstCard), ...lines.slice(firstCard)],
      known: header?.known ?? -1,
    };
  });
}

/** The card list is the first of the sheets that have the most headings that we know. */
export async function workbookAsCsv(bytes: Uint8Array): Promise<{ csv: string; warnings: Phrase[] }> {
  try {
    checkContainer(bytes);
    checkParts(bytes);
    const [best, ...others] = asLists(await visibleSheets(bytes)).sort((a, b) => b.known - a.known);
    if (!best) return { csv: '', warnings: [] };
    await checkNothingIsMissed(bytes, best.sheet);
    const leftOut = list(others.map(({ sheet }) => quoted(sheet.name)));
    const warning = msg('deckFile.workbook.oneSheet', { sheet: quoted(best.sheet.name), leftOut });
    return { csv: best.lines.join('\n'), warnings: others.length > 0 ? [warning] : [] };
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(msg('deckFile.workbook.damaged'));
  }
}
