import { writeFileSync } from 'node:fs';
import { DEFAULT_DECK, DEFAULT_PRESET } from '@shared/workshop/built-ins';
import { materialsOf } from '../../src-main/engine/digital/game';
import type { Puzzle } from '../../src-main/puzzles/collection';
import { puzzleFrom } from '../../src-main/puzzles/mine';

const FILE = 'src-main/puzzles/shipped.json';
/** Of all the puzzles, so that the commonest idea does not crowd out the rest. */
const MOST_OF_A_THEME = 0.3;
/** Of all the puzzles, those that cannot be won without an attack. */
const LEAST_BY_ATTACK = 0.225;

/** Plays one game for each seed from `firstSeed` on, until it has enough puzzles. */
export function makePuzzles(count: number, firstSeed: number): void {
  const { deck } = DEFAULT_DECK;
  const { rules } = DEFAULT_PRESET;
  const materials = materialsOf(deck, rules);
  const puzzles: Puzzle[] = [];
  const byTheme: Record<string, number> = {};
  let seed = firstSeed;
  while (puzzles.length < count) {
    const wanted = puzzles.length < LEAST_BY_ATTACK * count ? 'attack' : 'any';
    const puzzle = puzzleFrom(materials, seed++, wanted);
    const ofTheme = puzzle ? (byTheme[puzzle.themes[0]] ?? 0) : Infinity;
    if (!puzzle || ofTheme >= MOST_OF_A_THEME * count) continue;
    byTheme[puzzle.themes[0]] = ofTheme + 1;
    if (puzzles.push(puzzle) % 4 === 0)
      console.log(`${puzzles.length} of ${count}, from ${seed - firstSeed} games`);
  }
  puzzles.sort((a, b) => a.difficulty - b.difficulty);
  const head = JSON.stringify({ version: 1, deck, rules }).slice(0, -1);
  writeFileSync(
    FILE,
    `${head},"puzzles":[\n${puzzles.map((puzzle) => JSON.stringify(puzzle)).join(',\n')}\n]}\n`,
  );
  console.log(`Wrote ${count} puzzles from ${seed - firstSeed} games to ${FILE}.`, byTheme);
}
