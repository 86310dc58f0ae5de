import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { matchingGames, setNote, summaryOf } from '../store/library';
import { exportResults } from './export';
import { gameFileName } from './file-names';
import { resultRows } from './results-csv';
import { admitText, fixture, newStore, scratchFolder, transferOn } from './testing/files';
import { person, sampleGame } from './testing/sample-games';

test.each([',', ';'])('results separated by “%s” have a row for each player', async (delimiter) => {
  const store = newStore();
  await admitText(store, fixture('games-v1.jsonl'));
  const ids = matchingGames(store.db, {});
  const Note = 'One, "two";=three\nfour';
  setNote(store.db, ids[0], Note);
  const path = join(scratchFolder(), 'results.csv');
  await exportResults(transferOn(store), ids, path, delimiter);
  const text = readFileSync(path, 'utf8');
  expect(text).toMatch(/^\ufeffGame.+Note.Assisted.Fewer sets.Starting mana\r\n/);
  const rows = parse(text, { bom: true, columns: true, delimiter });
  expect(
    rows.map(({ Mode, Player, Bot, Ending, Won, Counted }) =>
      [Mode, Player, Bot, Ending, Won, Counted].join(),
    ),
  ).toEqual([
    'Digital,Ada,,sets,0,1',
    'Digital,Zoë,,sets,1,1',
    'Digital,Vesper,Adept,sets,0,1',
    'Table,Ada,,sets,1,1',
    'Table,Bo,,sets,0,1',
    'Digital,Bo,,unfinished,0,0',
    'Digital,Orrin,Adept,unfinished,0,0',
  ]);
  expect(rows[1]).toMatchObject({
    Game: ids[0],
    Players: '3',
    Rounds: '9',
    Minutes: '18',
    Seat: '2',
    Sets: '3',
    Colors: 'Yellow Green White',
    Note,
  });
  expect(new Date(rows[1].Started)).toEqual(new Date('2026-11-07T19:00Z'));
});

test('a table that entered no turns has minutes, but no rounds', () => {
  const store = newStore();
  const game = { ...summaryOf(store.db, sampleGame(store, { steps: 3 }).header.id), playMs: 120_000 };
  const length = (mode, round) => parse(resultRows({ ...game, mode, round }, ','))[0].slice(4, 6);
  expect([length('companion', 1), length('companion', 7), length('digital', 1)]).toEqual([
    ['', '2'],
    ['7', '2'],
    ['1', '2'],
  ]);
});

test('a name or note that a spreadsheet would run or convert stays text', () => {
  const store = newStore();
  const game = summaryOf(store.db, sampleGame(store, { steps: 0 }).header.id);
  const cells = (text) => {
    const [row] = parse(
      resultRows({ ...game, note: text, players: [{ ...game.players[0], name: text }] }, ','),
    );
    return [row[9], row[14]];
  };
  for (const text of [
    '=1+1',
    '+A1',
    '-2',
    '@SUM(A1)',
    ' =1',
    '\t=1',
    '＝1',
    '007',
    '1/2',
    '1e5',
    '12:30',
    'TRUE',
    'Jan 5',
    '#N/A',
    ' =1+1',
    '$ 5',
  ])
    expect(cells(text)).toEqual([`'${text}`, `'${text}`]);
  for (const text of ['Ada', 'Eve', 'R2-D2', 'Anne-Marie', 'Player 2', 'Trueman'])
    expect(cells(text)).toEqual([text, text]);
});

test('a game’s file name is safe whatever its players are called', () => {
  const startedAt = new Date(2026, 10, 7, 12).getTime();
  const nameFor = (...names) => gameFileName({ startedAt, players: names.map(person) });
  expect(nameFor('../Zoë', 'C:\\*?', '🙂')).toBe('arcanum-2026-11-07-Zoë-C.json');
  expect(Buffer.byteLength(nameFor(...Array(6).fill('𠀀'.repeat(24))))).toBeLessThanOrEqual(255);
});
