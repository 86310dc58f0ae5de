import { BOT_NAMES } from '@shared/play/players';
import { english } from '@shared/text/english';
import { msg, type Phrase } from '@shared/text/phrase';
import { differencesBetween, sidesInShort } from '@shared/workshop/differences';
import { flagsOf } from '@shared/workshop/flags';
import type { Side } from '@shared/workshop/lab';
import { sidesOf, type Health, type LabRun } from '@shared/workshop/lab-report';
import { manaOnlyNote } from '@shared/workshop/mana-only';
import { measuresOf } from '@shared/workshop/measures';
import { BYTE_ORDER_MARK, csvLines, type Separator } from '../../files/csv-lines';
import { localTime } from '../../files/local-time';
import { guardText } from '../../files/spreadsheet-text';

const RUN_COLUMNS = ['Run', 'Started', 'Players', 'Bots', 'Side', 'Deck and rules'];
const MEASURE_COLUMNS = ['Measure', 'Of', 'Value', 'Low', 'High', 'Unit', 'Sample', 'Note'];

type Row = (Phrase | number)[];

function noteRow(what: string, subject: Phrase, note: Phrase): Row {
  return [what, subject, '', '', '', '', '', note];
}

function healthRows(health: Health, { deck }: Side): Row[] {
  const note = manaOnlyNote(deck);
  return [
    ...(note ? [noteRow('Mana only', '', note)] : []),
    ...flagsOf(health, deck).map(({ name, text }) => noteRow('Flag', name, text)),
    [msg('lab.measure.rounds'), 'Median', health.medianRounds, '', '', '', health.games, ''],
    [msg('lab.measure.rounds'), '95th percentile', health.p95Rounds, '', '', '', health.games, ''],
    ...measuresOf(health).map((its) => [
      its.what,
      its.subject,
      its.value,
      its.low,
      its.high,
      its.unit,
      its.sample,
      '',
    ]),
  ];
}

function runRows(run: LabRun): Row[] {
  const { setup, report } = run;
  if (!report) return [];
  const { other } = setup;
  const [ours, theirs] = sidesInShort(sidesOf(run), english);
  const of = (side: string, label: Phrase, rows: Row[]): Row[] =>
    rows.map((row) => [setup.players, BOT_NAMES[setup.bot], side, label, ...row]);
  if (!other || !report.other) return of('This', ours, healthRows(report.deck, setup));
  const differences = differencesBetween(other, setup, english).map(({ subject, from, to }) =>
    noteRow('Difference', subject, msg('lab.difference.note', { from, to })),
  );
  return [
    ...of('This', ours, [...differences, ...healthRows(report.deck, setup)]),
    ...of('Other', theirs, healthRows(report.other, other)),
  ];
}

/** A row for each measure of each side, so that runs can be filtered and pivoted together. */
export function runsCsv(runs: LabRun[], separator: Separator): string {
  // Where cells are parted by semicolons, decimals have a comma.
  const number = (value: number): string =>
    String(Number(value.toFixed(2))).replace('.', separator === ';' ? ',' : '.');
  const rows = runs.flatMap((run) =>
    runRows(run).map((row) => [
      run.id,
      localTime(run.startedAt),
      ...row.map((cell) => (typeof cell === 'number' ? number(cell) : guardText(english.say(cell)))),
    ]),
  );
  return BYTE_ORDER_MARK + csvLines([[...RUN_COLUMNS, ...MEASURE_COLUMNS], ...rows], separator);
}
