import { measureAgainstOldAdept } from './old-adept';
import { makePuzzles } from './puzzles';
import { measureCalibration, measureGrades, measurePlanted } from './review-honesty';

const JOBS = new Map<string, (count: number, seed: number) => unknown>([
  ['puzzles', makePuzzles],
  ['grades', measureGrades],
  ['planted', measurePlanted],
  ['calibration', measureCalibration],
  ['adept', (games, seed) => measureAgainstOldAdept('adept', games, seed)],
  ['archmage', (games, seed) => measureAgainstOldAdept('archmage', games, seed)],
]);

const [name, ...numbers] = process.argv.slice(2);
const [count, seed] = numbers.map(Number);
const job = JOBS.get(name);
if (!job || !Number.isInteger(count) || count < 1 || !Number.isInteger(seed)) {
  console.error(`Usage: node scripts/measure.mjs ${[...JOBS.keys()].join('|')} COUNT SEED`);
  process.exit(2);
}
await job(count, seed);
