import { EDITION_RULES, EDITIONS, type Edition, type HouseRules } from '@shared/game/house-rules';
import { SAMPLE_DECK } from '@shared/game/sample-deck';
import { EDITION_DECKS } from '@shared/workshop/built-ins';
import type { Judge } from '../../src-main/bots/judge/judge';
import { knowledgeOf } from '../../src-main/bots/planner/knowledge';
import { chanceAtEnd, Planner, type Option } from '../../src-main/bots/planner/planner';
import { newGame } from '../../src-main/engine/digital/deal';
import { materialsOf, waitingOn, type Game } from '../../src-main/engine/digital/game';
import { legalMoves } from '../../src-main/engine/digital/legal-moves';
import { applyListed } from '../../src-main/engine/digital/step';
import { below, pick, type Random } from '../../src-main/engine/random';
import type { Materials } from '../../src-main/engine/table/table';

const BY_EDITION = Object.fromEntries(
  EDITIONS.map((edition) => [edition, materialsOf(EDITION_DECKS[edition].deck, EDITION_RULES[edition])]),
) as Record<Edition, Materials>;
const { first, second, third } = BY_EDITION;
/** Each entry is as likely as any other. */
const TABLES = [
  ...Array<Materials>(10).fill(third),
  ...Array<Materials>(7).fill(second),
  ...[first, first, materialsOf(SAMPLE_DECK, third.rules)],
];
const TABLE_SIZES = [2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 5, 6];
const OTHER_RULES_ONE_IN = 10;
const OTHER_RULES: Partial<HouseRules>[] = [
  { setsToWin: 1 },
  { setsToWin: 2, draw: 3 },
  { setsToWin: 4 },
  { playsPerTurn: 2 },
  { playsPerTurn: 4, capturePlay: 'never' },
  { captureBy: 'conjurer', discardPlay: 'free', handLimit: 9 },
  { emptyHandDraw: 2 },
];
/** One move in this many is not the best, so that the judge also learns what it would never have chosen. */
const STRAY_ONE_IN = 14;
const STRAY_AMONG = 5;
/** How much of a position's target comes from later positions rather than from the next estimate: TD(λ). */
const LAMBDA = Number(process.env.LAMBDA ?? 0.7);
/** Games are cut off here, since an untrained judge may never finish one. */
const MOST_ROUNDS = 40;

/** A position as one seat knew it, and the chance to win that the judge should give it. */
export interface Lesson {
  values: Float64Array;
  target: number;
}

interface Moment extends Lesson {
  estimate: number;
  /** What stray moves just before this cost the seat, or gave it if negative. Earlier positions are not judged by that. */
  wasted: number;
}

function newTable(random: Random): Game {
  const materials = pick(random, TABLES);
  const changes = below(random, OTHER_RULES_ONE_IN) === 0 && pick(random, OTHER_RULES);
  const rules = changes ? { ...materials.rules, ...changes } : materials.rules;
  return newGame({ ...materials, rules }, pick(random, TABLE_SIZES), random.next());
}

export class SelfPlay {
  private readonly planner: Planner;

  constructor(
    private readonly judge: Judge,
    private readonly random: Random,
  ) {
    this.planner = new Planner(judge, { widths: [], isWary: true, eagerness: 1 });
  }

  /** Plays one game. Its lessons are the positions that moves led to, and every seat's as each turn began. */
  lessons(): Lesson[] {
    const { planner, random } = this;
    const game = newTable(random);
    const moments = game.seats.map((): Moment[] => []);
    const wasted = game.seats.map(() => 0);
    const note = (position: Game, seat: number): void => {
      const values = this.judge.features.read(position, planner.guess).slice();
      moments[seat].push({ values, estimate: this.judge.chanceFor(values), wasted: wasted[seat], target: 0 });
      wasted[seat] = 0;
    };
    let active = -1;
    for (let seat = waitingOn(game); seat !== null && game.round <= MOST_ROUNDS; seat = waitingOn(game)) {
      if (game.tasks.length === 0 && active !== seat) {
        active = seat;
        for (const onlooker of new Set([seat, below(random, game.seats.length)])) {
          planner.guess.lookAt(knowledgeOf(game, onlooker));
          note(planner.guess.game, onlooker);
        }
      }
      const moves = legalMoves(game);
      if (moves.length === 1 && game.tasks.length > 0) {
        applyListed(game, moves[0]);
        continue;
      }
      const options = planner.options(knowledgeOf(game, seat), moves);
      const chosen = this.choose(options);
      const lost = options[0].merit - chosen.merit;
      for (const each of wasted.keys()) wasted[each] += each === seat ? lost : -lost / (wasted.length - 1);
      const [{ game: next }, surprise] = chosen.outcomes;
      if (!surprise && !next.result) note(next, seat);
      applyListed(game, chosen.move);
    }
    moments.forEach((seen, seat) => setTargets(seen, chanceAtEnd(game, seat) + wasted[seat]));
    return moments.flat();
  }

  private choose(options: Option[]): Option {
    const strays = options[0].merit < 1 && below(this.random, STRAY_ONE_IN) === 0;
    return strays ? pick(this.random, options.slice(0, STRAY_AMONG)) : options[0];
  }
}

function setTargets(moments: Moment[], result: number): void {
  let target = result;
  for (const moment of moments.toReversed()) {
    moment.target = target;
    target = LAMBDA * target + (1 - LAMBDA) * moment.estimate + moment.wasted;
  }
}
