import type { Seat } from '@shared/play/table';
import type { Judge } from '../../src-main/bots/judge/judge';
import { Guess } from '../../src-main/bots/planner/guess';
import { knowledgeOf } from '../../src-main/bots/planner/knowledge';
import { chanceAtEnd, Planner, type Option } from '../../src-main/bots/planner/planner';
import { copyGame, waitingOn, type Game } from '../../src-main/engine/digital/game';
import { legalMoves } from '../../src-main/engine/digital/legal-moves';
import { applyListed } from '../../src-main/engine/digital/step';
import { below, pick, type Random } from '../../src-main/engine/random';
import type { Lesson, Term } from './learner';
import { anyGame } from './tables';

/** Each seat plays with one of these, so that the judge meets both patient and hasty players. */
const EAGERNESS = [0.5, 1, 1, 3];
/** How much of a position's target comes from later positions rather than from the next estimate: TD(λ). */
const LAMBDA = 0.65;
/** A game forks at one decision in this many, times the number of players. */
const FORK_ONE_IN = 4;
const FORK_AMONG = 6;
/** How many more of its own turns a seat begins in a fork. */
const FORK_TURNS = 2;
/** Games are cut off here, since an untrained judge may never finish one. */
const MOST_ROUNDS = 40;

/** A position as one seat knew it, and the judge's estimate. A finished game has no features. */
interface Moment {
  values: Float64Array | null;
  chance: number;
}

/** A decision at which another move was tried too, with the same cards in every hand and pile. */
interface Fork {
  seat: Seat;
  /** Where the move that was made might lead, less where the other might. */
  terms: Term[];
  /** The seat's turns so far in the game itself. */
  turns: number;
  /** The start of its next turns after the other move. */
  otherwise: Moment[];
}

export interface Lessons {
  /** What positions are worth. */
  ofPositions: Lesson[];
  /** How much better one move is than another. Both had the same luck, so small differences show. */
  ofForks: Lesson[];
}

/** Whoever must decide next, as the caller plays the game on. `begun` numbers the last turn whose plays have begun. */
function* decisionsIn(
  game: Game,
  begun: number,
): Generator<{ seat: Seat; startsTurn: boolean; begun: number }> {
  for (let seat = waitingOn(game); seat !== null && game.round <= MOST_ROUNDS; seat = waitingOn(game)) {
    const turn = game.round * game.seats.length + game.active;
    const startsTurn = game.tasks.length === 0 && turn !== begun;
    if (startsTurn) begun = turn;
    yield { seat, startsTurn, begun };
  }
}

export class SelfPlay {
  private readonly planners: Planner[];
  private readonly guess = new Guess();
  private seated: Planner[] = [];

  constructor(
    private readonly judge: Judge,
    private readonly random: Random,
  ) {
    this.planners = EAGERNESS.map((eagerness) => new Planner(judge, { widths: [], isWary: true, eagerness }));
  }

  /** Plays one game. */
  lessons(): Lessons {
    const { random } = this;
    const game = anyGame(random);
    this.seated = game.seats.map(() => pick(random, this.planners));
    const moments = game.seats.map((): Moment[] => []);
    const turnStarts = game.seats.map((): Moment[] => []);
    const forks: Fork[] = [];
    for (const { seat, startsTurn, begun } of decisionsIn(game, -1)) {
      if (startsTurn) {
        turnStarts[seat].push(this.momentFor(game, seat));
        moments[seat].push(turnStarts[seat][turnStarts[seat].length - 1]);
        const onlooker = below(random, game.seats.length);
        if (onlooker !== seat) moments[onlooker].push(this.momentFor(game, onlooker));
      }
      const planner = this.seated[seat];
      const [best, ...others] = planner.options(knowledgeOf(game, seat), legalMoves(game));
      if (best.outcomes.length === 1) moments[seat].push(this.momentIn(best.outcomes[0].game, planner.guess));
      if (others.length > 0 && below(random, FORK_ONE_IN * game.seats.length) === 0) {
        const other = pick(random, others.slice(0, FORK_AMONG));
        const terms = [...this.termsOf(best, planner, 1), ...this.termsOf(other, planner, -1)];
        forks.push({
          seat,
          terms,
          turns: turnStarts[seat].length,
          otherwise: this.playedOn(game, other, seat, begun),
        });
      }
      applyListed(game, best.move);
    }
    return {
      ofPositions: moments.flatMap((seen, seat) => lessonsOf(seen, chanceAtEnd(game, seat))),
      ofForks: forks.flatMap((fork) =>
        lessonsOfFork(fork, orTheEnd(turnStarts[fork.seat].slice(fork.turns), game, fork.seat)),
      ),
    };
  }

  private playedOn(from: Game, { move }: Option, me: Seat, begun: number): Moment[] {
    const game = copyGame(from);
    const turnStarts: Moment[] = [];
    applyListed(game, move);
    for (const { seat, startsTurn } of decisionsIn(game, begun)) {
      if (startsTurn && seat === me && turnStarts.push(this.momentFor(game, me)) === FORK_TURNS) break;
      applyListed(game, this.seated[seat].choose(knowledgeOf(game, seat), legalMoves(game)));
    }
    return orTheEnd(turnStarts, game, me);
  }

  private termsOf({ outcomes }: Option, { guess }: Planner, sign: number): Term[] {
    return outcomes.map(({ game, odds }) => ({ ...this.momentIn(game, guess), share: sign * odds }));
  }

  private momentFor(game: Game, seat: Seat): Moment {
    this.guess.lookAt(knowledgeOf(game, seat));
    return this.momentIn(this.guess.game, this.guess);
  }

  private momentIn(game: Game, guess: Guess): Moment {
    if (game.result) return { values: null, chance: chanceAtEnd(game, guess.seat) };
    const values = this.judge.features.read(game, guess).slice();
    return { values, chance: this.judge.chanceFor(values) };
  }
}

function lessonsOf(moments: Moment[], result: number): Lesson[] {
  let target = result;
  return moments.toReversed().map((moment) => {
    const lesson = { terms: [{ ...moment, share: 1 }], target };
    target = LAMBDA * target + (1 - LAMBDA) * moment.chance;
    return lesson;
  });
}

/** Exactly FORK_TURNS moments: the game's end stands for the turns that never came. */
function orTheEnd(turnStarts: Moment[], game: Game, seat: Seat): Moment[] {
  return Array.from(
    { length: FORK_TURNS },
    (_, turn) => turnStarts[turn] ?? { values: null, chance: chanceAtEnd(game, seat) },
  );
}

/** The gap between the two ways at each point should be what it then turns out to be. */
function lessonsOfFork({ terms, otherwise }: Fork, actual: Moment[]): Lesson[] {
  const gaps = actual.map(({ chance }, turn) => chance - otherwise[turn].chance);
  const later = actual.slice(0, -1).map((moment, turn) => [
    { ...moment, share: 1 },
    { ...otherwise[turn], share: -1 },
  ]);
  return [terms, ...later].map((its, turn) => {
    const toCome = gaps.slice(turn);
    return { terms: its, target: toCome.reduce((sum, gap) => sum + gap) / toCome.length };
  });
}
