import { isCollectable } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { GRADES, LOSS_FOR } from '@shared/library/review';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { botMove, DEFAULT_PLAYOUTS, MOST_ROUNDS, type Bot } from '../../src-main/bots/match';
import { newGame } from '../../src-main/engine/digital/deal';
import { copyGame, materialsOf, openTask, waitingOn, type Game } from '../../src-main/engine/digital/game';
import { legalMoves } from '../../src-main/engine/digital/legal-moves';
import { redealer } from '../../src-main/engine/digital/redeal';
import { applyListed, step } from '../../src-main/engine/digital/step';
import { seatView } from '../../src-main/engine/digital/view';
import { pick, seededRandom, type Random } from '../../src-main/engine/random';
import { payableCards } from '../../src-main/engine/table/payment';
import { courseOf } from '../../src-main/games/digital/course';
import { REVIEW_PLAYOUTS, weigh } from '../../src-main/review/weigh';

const MATERIALS = materialsOf(STANDARD_DECK, DEFAULT_RULES);
const mover = (game: Game): number => waitingOn(game) ?? game.active;
const adeptMove = (game: Game, random: Random): Move => botMove('adept', game, mover(game), random, 0);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Adepts play to the end. With `seen`, the game is copied there before each move. */
function finish(game: Game, random: Random, seen?: Game[]): Game {
  while (!game.result && game.round <= MOST_ROUNDS) {
    seen?.push(copyGame(game));
    applyListed(game, adeptMove(game, random));
  }
  return game;
}

/** A game of two to four Adepts. Each measure takes little from each, so that its samples are nearly independent. */
function sample(seed: number): { before: Game[]; choices: Game[]; winners: number[]; random: Random } {
  const before = [] as Game[];
  const random = seededRandom(~seed);
  const { result } = finish(newGame(MATERIALS, 2 + (seed % 3), seed), random, before);
  const choices = before.filter((game) => legalMoves(game).length > 1 || openTask(game)?.type === 'pay');
  return { before, choices, winners: result?.winners ?? [], random };
}

function judged(game: Game, move: Move, seed: number, playouts = REVIEW_PLAYOUTS): ReturnType<typeof weigh> {
  const spelled = step(game, game, mover(game), move).move;
  return weigh(seatView(game, mover(game)), [spelled], seededRandom(seed), playouts);
}

/** Every level makes its move in the same positions, and each move is judged. */
export function measureGrades(positions: number, firstSeed: number): void {
  const bots: Bot[] = ['random', 'apprentice', 'adept', 'archmage'];
  const losses = bots.map((): number[] => []);
  for (let seed = firstSeed; seed < firstSeed + positions; seed++) {
    const { choices, random } = sample(seed);
    const game = pick(random, choices);
    const known = new Map<string, number>();
    bots.forEach((bot, index) => {
      const move = botMove(bot, game, mover(game), random, DEFAULT_PLAYOUTS);
      const loss = known.get(JSON.stringify(move)) ?? judged(game, move, seed).loss;
      known.set(JSON.stringify(move), loss);
      losses[index].push(loss);
    });
  }
  const meanAndMargin = (values: number[]): string => {
    const mean = values.reduce((sum, value) => sum + value) / positions;
    const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (positions - 1));
    return `${(100 * mean).toFixed(2)} ± ${((196 * spread) / Math.sqrt(positions)).toFixed(2)}`;
  };
  bots.forEach((bot, index) => {
    const atLeast = GRADES.slice(1).map(
      (grade) => `${grade} or worse ${losses[index].filter((loss) => loss >= LOSS_FOR[grade]).length}`,
    );
    const gap =
      losses[index + 1] && meanAndMargin(losses[index].map((loss, at) => loss - losses[index + 1][at]));
    console.log(
      `${bot}: mean loss ${meanAndMargin(losses[index])} points; ${atLeast.join(', ')}; over the next ${gap ?? '–'}`,
    );
  });
}

/** Throwing away a color that could be captured, passing with plays to make, or paying with the whole table. */
function recklessMoves(game: Game, sound: Move): Move[] {
  const task = openTask(game);
  if (task?.type === 'pay') return task.to === null ? [] : [{ type: 'pay', cards: payableCards(game, task) }];
  if (task || sound.type === 'endTurn') return [];
  const discards = legalMoves(game).filter(
    (move) =>
      move.type === 'discard' &&
      sound.type === 'capture' &&
      move.card === sound.card &&
      isCollectable(game.cards[move.card]),
  );
  return [...discards, { type: 'endTurn' }];
}

/** Measured by whole games, with no part of the review in it. */
function trueLoss(game: Game, sound: Move, reckless: Move, deals: number, random: Random): number {
  const nextDeal = redealer(seatView(game, mover(game)), random);
  let lost = 0;
  for (let tried = 0; tried < deals; tried++) {
    const deal = nextDeal();
    const [kept, thrown] = [sound, reckless].map((move) => {
      const next = copyGame(deal);
      applyListed(next, move);
      return Number(finish(next, random).result?.winners.includes(mover(game)) ?? false);
    });
    lost += kept - thrown;
  }
  return lost / deals;
}

/** A reckless move is a blunder if whole games show it to cost a blunder's worth, in a short trial and again in a long one. */
export function measurePlanted(blunders: number, firstSeed: number): void {
  const SHORT = 16;
  const LONG = 120;
  const byType: Record<string, { planted: number; caught: number; calledBlunder: number }> = {};
  let seed = firstSeed;
  let planted = 0;
  let caught = 0;
  for (; planted < blunders; seed++) {
    const { choices, random } = sample(seed);
    const options = choices.flatMap((game) => {
      const sound = adeptMove(game, random);
      return recklessMoves(game, sound).map((move) => ({ game, sound, move }));
    });
    const ofType = options.filter(
      ({ move }) => move.type === ['pay', 'discard', 'endTurn'][Math.floor(seed / 3) % 3],
    );
    if (ofType.length === 0) continue;
    const { game, sound, move } = pick(random, ofType);
    if ([SHORT, LONG].some((deals) => trueLoss(game, sound, move, deals, random) < LOSS_FOR.blunder))
      continue;
    const { loss } = judged(game, move, seed);
    const tally = (byType[move.type] ??= { planted: 0, caught: 0, calledBlunder: 0 });
    const isCaught = Number(loss >= LOSS_FOR.mistake);
    tally.planted++;
    tally.caught += isCaught;
    tally.calledBlunder += Number(loss >= LOSS_FOR.blunder);
    planted++;
    caught += isCaught;
  }
  console.log(`Called a mistake or worse: ${caught} of ${planted}, from ${seed - firstSeed} games.`, byType);
}

function printTenths(title: string, samples: [chance: number, won: boolean][]): void {
  console.log(title);
  for (let tenth = 0; tenth < 10; tenth++) {
    const within = samples.filter(([chance]) => Math.min(9, Math.floor(chance * 10)) === tenth);
    const said = within.reduce((sum, [chance]) => sum + chance, 0) / within.length;
    const won = within.filter(([, its]) => its).length / within.length;
    console.log(
      `  ${tenth * 10}–${tenth * 10 + 10}%: ${within.length} samples, said ${percent(said)}, won ${percent(won)}`,
    );
  }
}

/** Chances against results. Decisions get few playouts here, which adds noise to each chance and no bias. */
export function measureCalibration(games: number, firstSeed: number): void {
  const FEW_PLAYOUTS = 30;
  const DECISIONS_A_GAME = 4;
  const [graph, decisions]: [number, boolean][][] = [[], []];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const { before, choices, winners, random } = sample(seed);
    for (const { chances } of courseOf(before))
      chances.forEach((chance, seat) => graph.push([chance, winners.includes(seat)]));
    for (let taken = 0; taken < DECISIONS_A_GAME; taken++) {
      const game = pick(random, choices);
      const { chance, loss } = judged(game, adeptMove(game, random), seed, FEW_PLAYOUTS);
      decisions.push([chance - loss, winners.includes(mover(game))]);
    }
  }
  printTenths('The graph', graph);
  printTenths('Decisions', decisions);
}
