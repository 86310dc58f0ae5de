// A spreadsheet made for another tool. Where our own format would refuse, this fills in or leaves out, and says so.
import { DECK_LIMITS } from '@shared/game/cards';
import { CARD_KINDS, TABLE_KINDS, type CardKind } from '@shared/game/effects/effect';
import { EFFECT_TYPES, EFFECTS } from '@shared/game/effects';
import { BUILT_KINDS, whyUnbuildable, type StepsKind } from '@shared/game/effects/grammar';
import { Refused } from '@shared/data/refusal';
import { readParts, speaksOfPlay } from '@shared/text/parts/read-parts';
import { list, msg, type Phrase } from '@shared/text/phrase';
import { MATCHING_LIMITS, type Matching, type Survey } from '@shared/workshop/matching';
import { tidyName } from '@shared/workshop/names';
import type { Sheet } from './assemble';
import { cardRowsOf, checkDoubles, headerOf } from './csv-sheet';
import { columnLetter, csvTable, type CsvGrid } from './csv-grid';
import { isBlank, plain, quoted, wordAmong, type Field } from './fields';
import { likelyField, likelyFields, likelyKind } from './guesses';
import type { Row } from './row';

const SAMPLES = 3;

function columnsOf(
  { headings, records }: CsvGrid,
  chosen: Matching<string | number>['columns'],
): Survey['columns'] {
  const cellsAt = (at: number): string[] =>
    records.map((record) => tidyName(record[at] ?? '')).filter((cell) => !isBlank(cell));
  const picks = new Map(
    chosen.map(([column, field]) => {
      const at =
        typeof column === 'number'
          ? column
          : headings.findIndex((heading) => plain(heading) === plain(column));
      if (at >= 0) return [at, field];
      const found = list(headings.slice(0, 15).map(quoted));
      throw new Refused(msg('deckFile.match.noColumn', { column: quoted(String(column)), found }));
    }),
  );
  const taken = [...picks.values()];
  return likelyFields(headings, cellsAt).map((guess, at) => ({
    heading: headings[at] || msg('deckFile.match.unnamed', { letter: columnLetter(at) }),
    samples: [...new Set(cellsAt(at))].slice(0, SAMPLES).map((cell) => cell.slice(0, 60)),
    field: picks.has(at) ? (picks.get(at) ?? null) : taken.includes(guess) ? null : guess,
  }));
}

/** Gives each row one of this game's types. */
function retype(rows: Row[], chosen: Matching<string | number>['types']): Survey['types'] {
  const types = new Map<string, Survey['types'][number]>();
  for (const row of rows) {
    const word = row.text('type');
    if (!word || wordAmong(word, [...CARD_KINDS, ...EFFECT_TYPES])) continue;
    const kind = chosen.findLast(([its]) => plain(its) === plain(word))?.[1] ?? likelyKind(word);
    if (!types.has(plain(word))) types.set(plain(word), { word, kind });
    row.replace('type', kind);
  }
  return [...types.values()].slice(0, MATCHING_LIMITS.types);
}

/** An action that is not plainly one of our effects keeps its own words. */
function isOwnWords(row: Row, kind: CardKind | undefined): boolean {
  if (row.text('effect') || row.text('steps') || !TABLE_KINDS.some((its) => its === kind)) return false;
  const has = (...fields: Field[]): boolean => fields.some((field) => row.text(field));
  const saysMore = speaksOfPlay(row.text('text').slice(0, DECK_LIMITS.text));
  if (kind === 'attack') return saysMore || !has('power', 'amount');
  if (kind === 'defense')
    return saysMore || !has('strength', 'amount') || !(has('color') || /^ward of /i.test(row.text('name')));
  const named = wordAmong(row.text('name'), EFFECT_TYPES);
  return !named || EFFECTS[named].kind !== kind || (has('text') && !has('amount'));
}

function readsAsParts(row: Row): boolean {
  const hasPower = row.text('power') || row.text('amount');
  const kind = wordAmong<StepsKind>(row.text('type'), hasPower ? [...BUILT_KINDS, 'attack'] : BUILT_KINDS);
  const text = row.text('text');
  if (!kind || text.length > DECK_LIMITS.text) return false;
  const parts = readParts(text, kind === 'attack');
  return Array.isArray(parts) && !whyUnbuildable({ kind, steps: parts });
}

/** Fills in what the rows leave unsaid, and tells what it assumed. */
function complete(rows: Row[]): Phrase[] {
  const assumed = { built: 0, tableOnly: 0, copies: 0, type: 0, value: 0 };
  const assume = (row: Row, field: 'copies' | 'type' | 'value', text: string): void => {
    row.replace(field, text);
    assumed[field]++;
  };
  for (const row of rows) {
    if (!row.text('copies')) assume(row, 'copies', '1');
    if (!row.text('type') && !row.text('effect')) assume(row, 'type', 'spell');
    const effect = wordAmong(row.text('effect') || row.text('type'), EFFECT_TYPES);
    const kind = wordAmong(row.text('type'), CARD_KINDS) ?? (effect && EFFECTS[effect].kind);
    if (kind === 'cataclysm') row.replace('value', '');
    else if (!row.text('value') && !row.text('cost')) assume(row, 'value', '1');
    else if (!row.text('value')) row.replace('value', row.text('cost'));
    if (!isOwnWords(row, wordAmong(row.text('type'), CARD_KINDS))) continue;
    const isBuilt = readsAsParts(row);
    if (isBuilt) {
      row.replace('steps', row.text('text'));
      row.replace('text', '');
    }
    const stepped = kind === 'attack' ? kind : 'built';
    row.replace('effect', isBuilt ? stepped : 'table only');
    assumed[isBuilt ? 'built' : 'tableOnly']++;
  }
  return (Object.keys(assumed) as (keyof typeof assumed)[])
    .filter((what) => assumed[what] > 0)
    .map((what) => msg(`deckFile.match.assumed.${what}`, { rows: assumed[what] }));
}

export function matchedSheet(text: string, matching: Matching<string | number>): Sheet & { survey: Survey } {
  const table = csvTable(text, likelyField);
  const columns = columnsOf(table, matching.columns);
  const header = headerOf(table);
  const fields = columns.map(({ field }) => field ?? undefined);
  checkDoubles(header, table.headings, fields);
  if (!fields.includes('name')) header.problems.push({ message: msg('deckFile.match.noName') });
  const rows = [...cardRowsOf(table, fields).keys()];
  const survey = { columns, types: retype(rows, matching.types) };
  if (header.problems.length > 0) return { rows: [header], ignored: [], survey };
  const ignored = columns.flatMap(({ heading, field, samples }) =>
    field || samples.length === 0 ? [] : heading,
  );
  return { rows, ignored, assumptions: complete(rows), survey };
}
