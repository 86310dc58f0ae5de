// The games that the judge is trained on.
import { EDITION_RULES, type Edition, type HouseRules } from '@shared/game/house-rules';
import { SAMPLE_DECK } from '@shared/game/sample-deck';
import { EDITION_DECKS } from '@shared/workshop/built-ins';
import { newGame } from '../../src-main/engine/digital/deal';
import { materialsOf, type Game } from '../../src-main/engine/digital/game';
import { below, pick, type Random } from '../../src-main/engine/random';
import type { Materials } from '../../src-main/engine/table/table';

function copiesOf(edition: Edition, copies: number): Materials[] {
  return Array<Materials>(copies).fill(materialsOf(EDITION_DECKS[edition].deck, EDITION_RULES[edition]));
}

/** In each of these lists, every entry is as likely as any other. */
const MATERIALS = [
  ...copiesOf('third', 10),
  ...copiesOf('second', 8),
  ...copiesOf('first', 1),
  materialsOf(SAMPLE_DECK, EDITION_RULES.third),
];
const TABLE_SIZES = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 6];
const OTHER_RULES: Partial<HouseRules>[] = [
  { setsToWin: 1 },
  { setsToWin: 2, draw: 3 },
  { setsToWin: 4 },
  { playsPerTurn: 2 },
  { playsPerTurn: 4, capturePlay: 'never' },
  { captureBy: 'conjurer', discardPlay: 'free', handLimit: 9 },
  { emptyHandDraw: 2 },
];
const OTHER_RULES_ONE_IN = 10;

export function anyGame(random: Random): Game {
  const materials = pick(random, MATERIALS);
  const changes = below(random, OTHER_RULES_ONE_IN) === 0 && pick(random, OTHER_RULES);
  const rules = changes ? { ...materials.rules, ...changes } : materials.rules;
  return newGame({ ...materials, rules }, pick(random, TABLE_SIZES), random.next());
}
