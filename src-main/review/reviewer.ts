import { isPlay, type Move } from '@shared/play/digital/moves';
import { isUndoable } from '@shared/play/event-rules';
import type { GameHeader } from '@shared/play/game-record';
import { missedWinId, type Decision, type Review } from '@shared/library/review';
import { Refused } from '@shared/data/refusal';
import type { Result, Seat } from '@shared/play/table';
import { commas, msg, type Message } from '@shared/text/phrase';
import { onlyAnswer } from '../engine/digital/advice';
import { gameAt, openTask, type Game } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { seatView } from '../engine/digital/view';
import { seededRandom } from '../engine/random';
import { courseOf } from '../games/digital/course';
import { digitalMode, materialsFor, type DigitalJournal, type DigitalRecord } from '../games/digital/mode';
import { Journal } from '../games/journal';
import { difficultyOf, solutionOf, themesOf } from '../puzzles/appraise';
import type { PuzzleBook } from '../puzzles/collection';
import { Solver } from '../puzzles/solver';
import { luckOf } from './luck';
import { explain } from './explain';
import { REVIEW_PLAYOUTS, weigh } from './weigh';

const PROOF_BUDGET = 10_000;

export function checkReviewable(
  game: Pick<GameHeader, 'mode'> & { players: { name: string }[] },
  result: Result | null,
  seat: Seat,
): void {
  if (game.mode !== 'digital') throw new Refused(msg('review.refused.tableGame'));
  if (!result) throw new Refused(msg('review.refused.notOver'));
  if (seat >= game.players.length) {
    const seats = commas(
      game.players.map(({ name }, its) => msg('review.refused.seat', { seat: its, name })),
    );
    throw new Refused(msg('review.refused.noSuchSeat', { seat, seats }));
  }
}

/** Moving a wild can always be taken back, and conceding is no way to win. */
function isDecision(game: Game, move: Move): boolean {
  if (move.type === 'moveWild' || move.type === 'concede' || onlyAnswer(game)) return false;
  return openTask(game)?.type === 'pay' || legalMoves(game).length > 1;
}

/** Reviews one seat of a finished digital game. The same seed and playouts give the same review. */
export class Reviewer {
  private readonly journal: DigitalJournal;
  /** After each step. */
  private readonly games: Game[];
  /** The steps at which the seat had a choice. */
  readonly steps: number[];

  constructor(
    record: DigitalRecord,
    private readonly seat: Seat,
    private readonly seed = 1,
    private readonly playouts = REVIEW_PLAYOUTS,
  ) {
    this.journal = new Journal(null, digitalMode, record);
    const { header, timeline } = this.journal;
    this.games = Array.from({ length: timeline.length + 1 }, (_, step) =>
      gameAt(materialsFor(header), timeline.positionAt(step)),
    );
    this.steps = timeline.steps.flatMap((made, before) =>
      made.seat === seat && isDecision(this.games[before], made.move) ? before + 1 : [],
    );
  }

  /** The graph and the luck, with no decision judged yet. */
  outline(): Review {
    return {
      version: 2,
      seat: this.seat,
      course: courseOf(this.games),
      luck: luckOf(this.journal, this.games, seededRandom(this.seed)),
      total: this.steps.length,
      decisions: [],
    };
  }

  /** Each step has a generator of its own, so that a review can stop and go on. */
  decision(step: number): Decision {
    const view = seatView(this.games[step - 1], this.seat);
    const random = seededRandom(seededRandom(this.seed).next() + step);
    return { step, round: view.round, ...weigh(view, this.planFrom(step), random, this.playouts) };
  }

  reasonFor(decision: Decision): Message {
    return explain(seatView(this.games[decision.step - 1], this.seat), decision);
  }

  /** The position in which a sure win was let go, as a puzzle. Null if the whole win cannot be proved. */
  puzzleAt(step: number): PuzzleBook | null {
    const { header, timeline } = this.journal;
    const solver = new Solver(PROOF_BUDGET);
    const solution = solutionOf(this.games[step - 1], solver);
    if (solution.length === 0 || !header.deck) return null;
    const puzzle = {
      id: missedWinId(header.id, step),
      themes: themesOf(solution),
      difficulty: difficultyOf(solution, solver),
      position: timeline.positionAt(step - 1),
    };
    return { version: 1, deck: header.deck, rules: header.rules, puzzles: [puzzle] };
  }

  /** That move, and those that the player went on to make before they learned anything more. */
  private planFrom(first: number): Move[] {
    const plan: Move[] = [];
    for (let step = first; step < this.games.length; step++) {
      const { move, events } = this.journal.timeline.stepAt(step);
      if (move.type === 'concede') break;
      plan.push(move);
      if (!isPlay(move) || !events.every(isUndoable) || this.games[step].tasks.length > 0) break;
    }
    return plan;
  }
}
