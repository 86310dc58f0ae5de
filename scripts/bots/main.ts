import { writeFileSync } from 'node:fs';
import { train } from './train';

const FILE = 'src-main/bots/judge/weights.json';
const REPORT_EVERY = 5000;

const [games, seed] = process.argv.slice(2).map(Number);
if (!(games > 0) || !Number.isInteger(seed)) {
  console.error('Usage: node scripts/train-bots.mjs GAMES SEED');
  process.exit(2);
}

const weights = train(games, seed, (played) => {
  if (played % REPORT_EVERY === 0) console.log(`${played} of ${games} games`);
});
writeFileSync(FILE, JSON.stringify(weights));
console.log(`Wrote ${FILE}. Measure it with simulate.`);
