import type { Move } from '@shared/play/digital/moves';
import type { SeatView } from '@shared/play/digital/view';
import type { Seat } from '@shared/play/table';
import { gradeOf, LOSS_FOR, type Decision } from '@shared/library/review';
import { bestByHalving } from '../bots/archmage/halving';
import { playOut } from '../bots/archmage/playout';
import { calibrated } from '../bots/judge/calibration';
import { ADEPT, moveIn } from '../bots/levels';
import { copyGame, waitingOn, type Game } from '../engine/digital/game';
import { redealer } from '../engine/digital/redeal';
import type { Random } from '../engine/random';
import { after, Solver } from '../puzzles/solver';
import { plansBeside, type Plan } from './alternatives';

export const REVIEW_PLAYOUTS = 500;
/** A difference counts only if it is this many times its own standard error. */
const SURE = 3;
/** Fewer deals than this give no estimate of the noise to rely on. */
const FEWEST_DEALS = 12;
const PROOF_BUDGET = 3000;
const DEALS_AFTER_A_WIN = 24;

type Weighing = Omit<Decision, 'step' | 'round'>;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function chanceAfter(game: Game, plan: Plan, seat: Seat): number {
  return calibrated(playOut(game, plan, seat), game.seats.length);
}

/** The mean of the differences, or 0 if noise could account for it. */
function beyondNoise(differences: readonly number[]): number {
  const average = mean(differences);
  const variance =
    mean(differences.map((difference) => (difference - average) ** 2)) / (differences.length - 1);
  return Math.abs(average) > SURE * Math.sqrt(variance) + 1e-9 ? average : 0;
}

/** `gain` is how much better the best other move was, or how much worse if it is negative. */
function graded(played: Move, other: Move, chance: number, gain: number): Weighing {
  const loss = Math.max(0, gain);
  return {
    played,
    best: loss > 0 ? other : played,
    chance: Math.min(1, chance + loss),
    loss,
    lead: Math.max(0, -gain),
    grade: gradeOf(loss),
    hadSureWin: false,
    missedWin: false,
  };
}

/** Whether a sure win is left once the move has been answered. Undefined if the solver gives up. */
function keepsWin(deal: Game, played: Move, solver: Solver): boolean | undefined {
  if (played.type === 'endTurn') return false;
  let game = after(deal, played);
  for (let asked = waitingOn(game); asked !== null && game.tasks.length > 0; asked = waitingOn(game)) {
    if (asked === deal.active && solver.isWon(game)) break;
    game = after(game, moveIn(game, asked, ADEPT));
  }
  return solver.isWon(game);
}

/** Null unless the player had a sure win. Then their move is worth 1 on each deal on which it keeps one. */
function againstSureWin(view: SeatView, played: Move, nextDeal: () => Game): Weighing | null {
  const solver = new Solver(PROOF_BUDGET);
  const best = view.seat === view.active ? solver.nextMove(nextDeal()) : null;
  if (!best) return null;
  const good: Weighing = { ...graded(played, played, 1, 0), hadSureWin: true };
  const losses: number[] = [];
  let letGo = 0;
  while (losses.length < DEALS_AFTER_A_WIN) {
    const deal = nextDeal();
    const isKept = keepsWin(deal, played, solver);
    if (isKept === undefined) return good;
    letGo += Number(!isKept);
    losses.push(isKept ? 0 : 1 - chanceAfter(deal, [played], view.seat));
  }
  // A win that is plainly gone is a fault, however well the player still stands.
  const isMissed = letGo > DEALS_AFTER_A_WIN / 2 && mean(losses) > 0;
  const loss = isMissed ? mean(losses) : beyondNoise(losses);
  if (loss === 0) return good;
  const grade = gradeOf(isMissed ? Math.max(loss, LOSS_FOR.inaccuracy) : loss);
  return { ...good, best, loss, grade, missedWin: isMissed && view.tasks.length === 0 };
}

/**
 * Judges a move from the mover's view alone. `plan` is that move and those that followed it before anything new was
 * seen: it gets the credit of the better of that plan and a bot's way of going on.
 */
export function weigh(view: SeatView, plan: Plan, random: Random, playouts: number): Weighing {
  const [played] = plan;
  const nextDeal = redealer(view, random);
  const sure = againstSureWin(view, played, nextDeal);
  if (sure) return sure;

  const trial = (deal: Game, option: Plan): number => chanceAfter(copyGame(deal), option, view.seat);
  const bestOf = (options: Plan[], share: number): Plan =>
    bestByHalving(options, { playouts: playouts * share, nextDeal, trial });
  const { alike, others } = plansBeside(played, view, nextDeal());
  const own = bestOf([plan, ...(alike.length === 0 && plan.length > 1 ? [[played]] : alike)], 0.1);
  const rival = others.length > 0 ? bestOf(others, 0.45) : null;

  // Compared on fresh deals, since the best of many options was partly lucky on the deals that chose it.
  const deals = Array.from({ length: Math.max(FEWEST_DEALS, Math.ceil(playouts * 0.225)) }, nextDeal);
  const chances = deals.map((deal) => trial(deal, own));
  const gain = rival ? beyondNoise(deals.map((deal, index) => trial(deal, rival) - chances[index])) : 0;
  return graded(played, rival?.[0] ?? played, mean(chances), gain);
}
