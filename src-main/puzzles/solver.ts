import { kindOf, type CardId } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import { copyGame, openTask, waitingOn, type Game } from '../engine/digital/game';
import { likenessOf } from '../engine/digital/likeness';
import { applyListed } from '../engine/digital/step';
import { playsLeft } from '../engine/table/turns';
import { isHopeless } from './bound';
import {
  isChancy,
  dealTo,
  needsWildsPlaced,
  ownAnswersTo,
  playsOf,
  rivalAnswers,
  spentBy,
  wildMovesOf,
} from './choices';

/** More plays than any turn has room for. */
const ANY_LENGTH = 30;

/** A position with more cards than this in play takes longer to search, and counts as several. */
const USUAL_CARDS = 60;

class OutOfBudget extends Error {}

function cardsAtStake({ seats, zone, hands, active }: Game): number {
  const others = zone.length + hands[active].length;
  return seats.reduce((sum, { pool, collection }) => sum + pool.length + collection.length, others);
}

/** The game after a move. A rival is first dealt the unseen card that they answer with. */
export function after(game: Game, move: Move): Game {
  const next = copyGame(game);
  const spent = spentBy(move);
  if (spent !== null) dealTo(next, waitingOn(game) ?? game.active, spent);
  applyListed(next, move);
  return next;
}

/** All that the rest of the turn depends on, with copies of a card alike. */
function keyOf(game: Game): string {
  const alike = (cards: readonly CardId[]): string =>
    cards
      .map((card) => likenessOf(game, card))
      .sort()
      .join();
  const seats = game.seats.map(({ pool, wards, collection }, seat) => {
    const colors = collection.map(({ card, color }) => likenessOf(game, card) + color).sort();
    return `${alike(pool)} ${alike(wards)} ${colors.join()} ${game.hands[seat].length}`;
  });
  const zone = game.zone.map(({ card, by }) => `${card}:${by}`);
  return [playsLeft(game), alike(game.hands[game.active]), alike(game.played), zone, ...seats].join('|');
}

/**
 * Searches every line of the active player's turn against every answer, with rivals holding whichever unseen cards
 * suit them. One solver serves one turn of one game. Each call gives up, with undefined, after `budget` positions.
 */
export class Solver {
  /** The fewest plays known to win, and the most known not to. */
  private readonly known = new Map<string, { enough: number; tooFew: number }>();
  private left = 0;

  constructor(
    private readonly budget: number,
    private readonly mayPlay: (move: Move) => boolean = () => true,
  ) {}

  isWon(game: Game): boolean | undefined {
    return this.withinBudget(() => this.winsFrom(game, ANY_LENGTH));
  }

  /** The fewest plays that are sure to win. Infinity if none are. */
  lengthOf(game: Game): number | undefined {
    return this.withinBudget(() => this.shortest(game));
  }

  /** The solving player's move on a shortest sure win. Null if there is none. */
  nextMove(game: Game): Move | null | undefined {
    return this.withinBudget(() => {
      const length = this.shortest(game);
      return length === Infinity ? null : this.winningMove(game, length, true);
    });
  }

  /** The asked rival's answer that spoils the win, or else puts it off longest. */
  stubbornAnswer(game: Game): Move {
    let [best] = rivalAnswers(game);
    let longest = -1;
    this.withinBudget(() => {
      for (const answer of rivalAnswers(game)) {
        const length = this.shortest(after(game, answer), false);
        if (length > longest) [best, longest] = [answer, length];
        if (length === Infinity) return;
      }
    });
    return best;
  }

  private withinBudget<T>(work: () => T): T | undefined {
    this.left = this.budget;
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfBudget) return undefined;
      throw error;
    }
  }

  private spend(game: Game): void {
    this.left -= Math.max(1, (cardsAtStake(game) / USUAL_CARDS) ** 3);
    if (this.left < 0) throw new OutOfBudget();
  }

  private shortest(game: Game, seesPiles = true): number {
    const winsIn = (plays: number): boolean => this.winsFrom(game, plays, seesPiles);
    if (!winsIn(ANY_LENGTH)) return Infinity;
    let plays = 0;
    while (!winsIn(plays)) plays++;
    return plays;
  }

  /** `seesPiles` is true only in the position asked about: a player who is summoning sees which colors are left. */
  private winsFrom(game: Game, plays: number, seesPiles = true): boolean {
    // A finished game counts too: a rich rival has millions of payments, and each may end it.
    this.spend(game);
    if (game.result) return game.result.reason === 'sets';
    if (game.tasks.some(({ type }) => type === 'passTurn' || type === 'draw')) return false;
    // A built reaction may do anything to the rest of the turn.
    if (game.played.some((card) => kindOf(game.cards[card]) === 'reaction' && isChancy(game, card)))
      return false;
    if (waitingOn(game) !== game.active) {
      for (const answer of rivalAnswers(game))
        if (!this.winsFrom(after(game, answer), plays, false)) return false;
      return true;
    }
    if (openTask(game)) return this.winningMove(game, plays, seesPiles) !== null;
    if (plays === 0 || isHopeless(game, plays)) return false;

    const key = keyOf(game);
    const known = this.known.get(key) ?? { enough: Infinity, tooFew: 0 };
    if (plays >= known.enough || plays <= known.tooFew) return plays >= known.enough;
    const wins = this.winningMove(game, plays, false) !== null;
    this.known.set(key, wins ? { ...known, enough: plays } : { ...known, tooFew: plays });
    return wins;
  }

  private winningMove(game: Game, plays: number, seesPiles: boolean): Move | null {
    const task = openTask(game);
    const moves = task ? ownAnswersTo(game, task, seesPiles) : playsOf(game, this.mayPlay);
    for (const move of moves)
      if (this.winsFrom(after(game, move), task ? plays : plays - 1, false)) return move;
    return task ? null : this.winningWildMove(game, plays, -1);
  }

  /** Wilds move in the order of their ids, and only just before a play that depends on them, so no line loops. */
  private winningWildMove(game: Game, plays: number, lastMoved: CardId): Move | null {
    const found = wildMovesOf(game).find((move) => {
      if (move.type !== 'moveWild' || move.card <= lastMoved) return false;
      const moved = after(game, move);
      this.spend(moved);
      for (const play of playsOf(moved, (its) => this.mayPlay(its) && needsWildsPlaced(moved, its)))
        if (this.winsFrom(after(moved, play), plays - 1, false)) return true;
      return this.winningWildMove(moved, plays, move.card) !== null;
    });
    return found ?? null;
  }
}
