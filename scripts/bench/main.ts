import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import type { Figure, Section } from './figure';

// The apps that the sections launch must start as Electron.
delete process.env.ELECTRON_RUN_AS_NODE;

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const sections = new Map(
  Object.entries(import.meta.glob<Section>('./*.bench.ts')).map(([file, load]) => [
    basename(file, '.bench.ts'),
    load,
  ]),
);

function meetsTarget({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

function row(figure: Figure): string {
  const { label, value, unit, atMost, atLeast } = figure;
  const target = atMost !== undefined ? `≤ ${atMost}` : atLeast !== undefined ? `≥ ${atLeast}` : '';
  const amount = value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 2 : 0 });
  const verdict = target && `target ${target}: ${meetsTarget(figure) ? 'met' : 'MISSED'}`;
  return `  ${label.padEnd(62)}${amount.padStart(11)} ${unit.padEnd(9)}${verdict}`.trimEnd();
}

const report: Record<string, Figure & { met: boolean }> = {};
for (const name of positionals.length > 0 ? positionals : sections.keys()) {
  const load = sections.get(name);
  if (!load) {
    console.error(`There is no section "${name}". Choose from: ${[...sections.keys()].join(', ')}.`);
    process.exit(2);
  }
  const figures = await (await load()).measure();
  for (const figure of figures) report[figure.id] = { ...figure, met: meetsTarget(figure) };
  if (!values.json) console.log([name, ...figures.map(row)].join('\n'));
}
if (values.json) console.log(JSON.stringify(report, null, 2));
