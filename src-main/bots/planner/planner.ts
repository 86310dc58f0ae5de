import type { Move } from '@shared/play/digital/moves';
import type { BotStyle } from '@shared/play/players';
import type { Seat } from '@shared/play/table';
import { copyGame, openTask, type Game } from '../../engine/digital/game';
import { legalMoves } from '../../engine/digital/legal-moves';
import { applyListed } from '../../engine/digital/step';
import { castPlays, playsLeft } from '../../engine/table/turns';
import type { Judge } from '../judge/judge';
import { Guess } from './guess';
import type { Knowledge } from './knowledge';
import { expectedAnswer, surpriseIn } from './rivals';
import { sensibleMoves, wildToMove } from './sensible';
import { likelyPayment, looksAllowed, shortlist } from './shortlist';
import { likingForMove, likingForPosition } from './taste';

/** How far a bot sees. */
export interface Sight {
  /** How many of the best moves it follows up, at each depth, and after that only the best. With none it does not plan. */
  widths: readonly number[];
  /** It allows for the wards and reactions that it has not seen. */
  isWary: boolean;
  /** How much what it likes now counts against the judge's long view. */
  eagerness: number;
}

export interface Temper {
  style?: BotStyle;
  /** Moves that it never makes. */
  refuses?(move: Move, game: Game, moves: readonly Move[]): boolean;
}

interface Worth {
  /** The chance to win, with what the bot likes for its own sake added. */
  merit: number;
  /** How much of the merit is only liking. */
  liking: number;
}

/** A way to play the rest of the turn. */
export interface Plan extends Worth {
  /** As they would follow if no rival had a surprise. */
  moves: Move[];
}

interface Outcome extends Worth {
  game: Game;
  odds: number;
}

/** A move, judged by the positions that come straight from it. The one with no surprise is first. */
export interface Option extends Worth {
  move: Move;
  outcomes: Outcome[];
  /** For the move itself. */
  ownLiking: number;
}

const MOST_LIKING = 0.2;
/** Beyond any chance, with any liking added. */
const LOST = -0.2;
const WON = 1.25;
export const SURE_WIN = 1.24;
/** Taken off for each move, so that the shortest way is the best. */
const DELAY = 1e-4;
const LONGEST_PLAN = 16;

export function chanceAtEnd({ result, seats }: Game, seat: Seat): number {
  const winners = result?.winners ?? [];
  if (winners.length === 0) return 1 / seats.length / 2;
  return winners.includes(seat) ? 1 / winners.length : 0;
}

/** What a move is worth, if each of its outcomes is worth so much. No liking outweighs a sure win. */
function worthOf(outcomes: readonly Outcome[], worths: readonly Worth[], ownLiking: number): Worth {
  let merit = -DELAY;
  let liking = 0;
  for (let at = 0; at < outcomes.length; at++) {
    merit += outcomes[at].odds * worths[at].merit;
    liking += outcomes[at].odds * worths[at].liking;
  }
  if (merit >= SURE_WIN) return { merit, liking };
  return { merit: Math.min(merit + ownLiking, SURE_WIN - DELAY), liking: liking + ownLiking };
}

function meritAtEnd(game: Game, seat: Seat): number {
  return LOST + (WON - LOST) * chanceAtEnd(game, seat);
}

function after(game: Game, move: Move): Game {
  const next = copyGame(game);
  applyListed(next, move);
  return next;
}

/** Tries ways to play the rest of a turn in a guess at the game, and asks the judge about where each ends. */
export class Planner {
  readonly guess = new Guess();
  private temper: Temper = {};
  private looksLeft = 0;
  private likingAtFirst = 0;
  /** By a position's own merit, which is the same in whatever order its moves were made. */
  private readonly planned = new Map<number, Plan>();

  constructor(
    private readonly judge: Judge,
    private readonly sight: Sight,
  ) {}

  choose(known: Knowledge, moves: readonly Move[], temper?: Temper): Move {
    if (moves.length === 1) return wildToMove(known) ?? moves[0];
    return this.plans(known, moves, temper)[0].moves[0];
  }

  chanceOf(known: Knowledge): number {
    this.guess.lookAt(known);
    this.judge.forget();
    return this.judge.chanceIn(this.guess.game, this.guess);
  }

  /** A plan for each of the best first moves, best first. */
  plans(known: Knowledge, moves: readonly Move[], temper?: Temper): Plan[] {
    const options = this.options(known, moves, temper);
    const { widths } = this.sight;
    // What a draw is worth shows only after it, so plans cannot be compared with it.
    if (widths.length === 0 || options.length === 1 || this.draws(options[0])) {
      const [{ move, liking, merit }] = options;
      return [{ moves: [move], liking, merit }];
    }
    this.planned.clear();
    return this.bestOf(options, widths[0])
      .map((option) => this.followUp(option, 1))
      .sort((a, b) => b.merit - a.merit);
  }

  /** Every move that is worth a thought, best first, with no look at what might follow it. */
  options(known: Knowledge, moves: readonly Move[], temper: Temper = {}): Option[] {
    this.temper = temper;
    this.looksLeft = looksAllowed(known);
    this.guess.lookAt(known);
    this.judge.forget();
    const { game, census } = this.guess;
    census.count(game);
    this.likingAtFirst = likingForPosition(game, this.guess);
    const first = wildToMove(game) ?? this.freeDraw(game, moves);
    return first ? [this.optionOf(game, first)] : this.optionsIn(game, moves);
  }

  /** A card that only draws, and uses no play, comes before any choice that it could change. */
  private freeDraw(game: Game, moves: readonly Move[]): Move | undefined {
    const plays = playsLeft(game);
    // Drawing may spoil a chance to empty the hand, so that is left to the judge.
    if (game.tasks.length > 0 || plays === 0 || game.hands[game.active].length <= plays) return undefined;
    return moves.find((move) => {
      if (move.type !== 'cast') return false;
      const { kind, onlyDraws } = this.guess.census.traits[move.card];
      return onlyDraws && castPlays(game, kind) === 0 && !this.temper.refuses?.(move, game, moves);
    });
  }

  private optionsIn(game: Game, moves: readonly Move[]): Option[] {
    const { refuses } = this.temper;
    const allowed = refuses ? moves.filter((move) => !refuses(move, game, moves)) : moves;
    return shortlist(game, sensibleMoves(game, shortlist(game, allowed, 1)))
      .map((move) => this.optionOf(game, move))
      .sort((a, b) => b.merit - a.merit);
  }

  private optionOf(game: Game, move: Move): Option {
    const next = after(game, move);
    const surprise = this.sight.isWary ? surpriseIn(this.guess, next) : null;
    // One discard is weighed at a time, since there may be hundreds to make.
    const choosesOn = move.type !== 'discardDown';
    const outcomes = [this.outcomeOf(next, 1 - (surprise?.odds ?? 0), choosesOn)];
    if (surprise) outcomes.push(this.outcomeOf(surprise.game, surprise.odds, choosesOn));
    const ownLiking = likingForMove(game, move, this.sight.eagerness, this.temper.style);
    const { merit, liking } = worthOf(outcomes, outcomes, ownLiking);
    return { move, outcomes, ownLiking, merit, liking };
  }

  /** Plays on through the rivals' answers and, if `choosesOn`, through the bot's own best ones. */
  private outcomeOf(game: Game, odds: number, choosesOn: boolean): Outcome {
    for (let task = openTask(game); task && !game.result; task = openTask(game)) {
      if (task.type === 'pay' || task.seat !== this.guess.seat) {
        applyListed(
          game,
          task.type === 'pay' ? likelyPayment(game, task) : expectedAnswer(this.guess, game, task),
        );
        continue;
      }
      const answers = legalMoves(game);
      if (answers.length === 1 || task.type === 'scry') applyListed(game, answers[0]);
      else if (!choosesOn || this.looksLeft <= 0) break;
      else game = this.bestAnswered(game, answers);
    }
    return this.judged(game, odds);
  }

  private bestAnswered(game: Game, answers: readonly Move[]): Game {
    return shortlist(game, sensibleMoves(game, answers))
      .map((answer) => this.outcomeOf(after(game, answer), 1, false))
      .reduce((best, outcome) => (outcome.merit > best.merit ? outcome : best)).game;
  }

  private judged(game: Game, odds: number): Outcome {
    const { guess } = this;
    this.looksLeft--;
    if (game.result) return { game, odds, merit: meritAtEnd(game, guess.seat), liking: 0 };
    const chance = this.judge.chanceIn(game, guess);
    const liking = Math.min(
      MOST_LIKING,
      this.sight.eagerness * (likingForPosition(game, guess) - this.likingAtFirst),
    );
    return { game, odds, merit: chance + liking, liking };
  }

  private draws({ outcomes: [{ game }], move }: Option): boolean {
    return move.type !== 'endTurn' && this.guess.faceDownIn(game, this.guess.seat) > 0;
  }

  /** The first few of `options`, but only one of any that come to the same. */
  private bestOf(options: Option[], width: number): Option[] {
    return options.filter(({ merit }, at) => merit !== options[at - 1]?.merit).slice(0, width);
  }

  private followUp({ move, outcomes, ownLiking }: Option, depth: number): Plan {
    const rests = outcomes.map((outcome) => (move.type === 'endTurn' ? null : this.planFrom(outcome, depth)));
    const worths = rests.map((rest, at) => rest ?? outcomes[at]);
    return { moves: [move, ...(rests[0]?.moves ?? [])], ...worthOf(outcomes, worths, ownLiking) };
  }

  /** Null where there is no more to plan: the turn is over, or the hand has a card that is still face down. */
  private planFrom({ game, merit }: Outcome, depth: number): Plan | null {
    const { guess, planned } = this;
    if (game.result || game.active !== guess.seat || game.tasks.length > 0) return null;
    if (depth > LONGEST_PLAN || this.looksLeft <= 0 || guess.faceDownIn(game, guess.seat) > 0) return null;
    const known = planned.get(merit);
    if (known) return known;
    const tidying = wildToMove(game);
    const from = tidying ? after(game, tidying) : game;
    const best = this.bestOf(this.optionsIn(from, legalMoves(from)), this.sight.widths[depth] ?? 1)
      .map((option) => this.followUp(option, depth + 1))
      .reduce((better, plan) => (plan.merit > better.merit ? plan : better));
    planned.set(merit, best);
    return best;
  }
}
