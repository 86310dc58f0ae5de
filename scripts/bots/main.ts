import { readFileSync, writeFileSync } from 'node:fs';
import { ADEPT_WEIGHTS } from '../../src-main/bots/adept/weights';
import { fitJudge } from './fit-judge';
import { tuneAdept } from './tune-adept';

const ADEPT_FILE = 'src-main/bots/adept/weights.ts';
const JUDGE_FILE = 'src-main/bots/archmage/judge-weights.json';

const [what, ...numbers] = process.argv.slice(2);
const [games, seed] = numbers.map(Number);

if (!['adept', 'judge'].includes(what) || !(games > 0) || !Number.isInteger(seed)) {
  console.error('Usage: node scripts/train-bots.mjs adept|judge GAMES SEED');
  process.exit(2);
}

if (what === 'judge') {
  writeFileSync(JUDGE_FILE, JSON.stringify(fitJudge(games, seed)));
} else {
  let source = readFileSync(ADEPT_FILE, 'utf8');
  for (const [key, weight] of Object.entries(tuneAdept(ADEPT_WEIGHTS, games, seed)))
    source = source.replace(
      new RegExp(`^  ${key}: .*,$`, 'm'),
      `  ${key}: ${Number(weight.toPrecision(2))},`,
    );
  writeFileSync(ADEPT_FILE, source);
}
console.log(
  `Wrote ${what === 'judge' ? JUDGE_FILE : ADEPT_FILE}. Run npm run format, then measure it with simulate.`,
);
