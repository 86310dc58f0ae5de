import { PUZZLE_THEMES, type PuzzleTheme } from '@shared/challenges/puzzles';
import { isSame } from '@shared/data/changes';
import type { Move } from '@shared/play/digital/moves';
import { ADEPT } from '../bots/levels';
import { knowledgeOf } from '../bots/planner/knowledge';
import { REVIVE, roleOf, STEAL, SUMMON, SWAP, TAKE_SET } from '../bots/roles';
import { openTask, waitingOn, type Game } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { isWild } from '../engine/table/sets';
import { suggestPayment } from '../engine/table/suggestion';
import { cardsToWin } from '../engine/table/winning';
import { activationDebt, findConjured } from '../engine/table/zone';
import { playsOf } from './choices';
import { after, Solver } from './solver';

const CAST_THEMES: Record<number, PuzzleTheme> = {
  [REVIVE]: 'revival',
  [TAKE_SET]: 'sets',
  [SWAP]: 'swap',
  [STEAL]: 'steal',
  [SUMMON]: 'summon',
};

/** A move, and the game in which it is made. */
export interface MoveInLine {
  game: Game;
  move: Move;
}

/** The rest of the turn against the most stubborn answers, until `choose` has no move or ends the turn. */
function playedOut(
  start: Game,
  solver: Solver,
  choose: (game: Game) => Move | null | undefined,
): MoveInLine[] {
  const line: MoveInLine[] = [];
  for (let game = start; !game.result;) {
    const move = waitingOn(game) === start.active ? choose(game) : solver.stubbornAnswer(game);
    if (!move || move.type === 'endTurn') break;
    line.push({ game, move });
    game = after(game, move);
  }
  return line;
}

function endsInWin(line: MoveInLine[]): boolean {
  const last = line.at(-1);
  return last !== undefined && after(last.game, last.move).result !== null;
}

/** A shortest sure win, move by move. Empty if none is found. */
export function solutionOf(game: Game, solver: Solver): MoveInLine[] {
  const line = playedOut(game, solver, (its) => solver.nextMove(its));
  return endsInWin(line) ? line : [];
}

/** The move that leaves fewest cards to win if nobody resists it. Among equals, the one that Adept likes best. */
export function obviousMove(game: Game): Move {
  const lacking = (move: Move): number => {
    if (move.type === 'endTurn') return cardsToWin(game, game.active);
    let next = after(game, move);
    while (!next.result && waitingOn(next) !== game.active) next = after(next, legalMoves(next)[0]);
    return cardsToWin(next, game.active);
  };
  const ranked = ADEPT.options(knowledgeOf(game, game.active), legalMoves(game));
  const rated = ranked.map(({ move }) => ({ move, lacks: lacking(move) }));
  return rated.reduce((best, next) => (next.lacks < best.lacks ? next : best)).move;
}

export function obviousPlayWins(game: Game, solver: Solver): boolean {
  return endsInWin(playedOut(game, solver, obviousMove));
}

/** Whether it is proved, within the budget, that no sure win does without an attack. */
export function needsAttack(game: Game, budget: number): boolean {
  return new Solver(budget, ({ type }) => type !== 'attack').isWon(game) === false;
}

function themesOfMove({ game, move }: MoveInLine): (PuzzleTheme | false)[] {
  switch (move.type) {
    case 'cast':
      return [CAST_THEMES[roleOf(game.cards[move.card])] ?? false];
    case 'capture':
      return [
        isWild(game, move.card) && 'wild',
        findConjured(game, move.card) !== undefined && 'zone',
        !isSame(move.pay, suggestPayment(game, activationDebt(game, game.active, move.card))) && 'mana',
      ];
    case 'attack':
      return ['attack'];
    case 'moveWild':
      return ['wild'];
    case 'react':
      return [move.reaction !== null && 'bait'];
    case 'bank':
      return ['mana'];
    default:
      return [];
  }
}

export function themesOf(solution: MoveInLine[]): PuzzleTheme[] {
  const found = solution.flatMap(themesOfMove);
  const themes = PUZZLE_THEMES.filter((theme) => found.includes(theme));
  return themes.length > 0 ? themes : ['mana'];
}

/** Grows with the length of the win, with how few moves keep it at each choice, and with the ideas that it needs. */
export function difficultyOf(solution: MoveInLine[], solver: Solver): number {
  let difficulty = themesOf(solution).length;
  for (const { game } of solution) {
    if (openTask(game)) continue;
    const plays = [...playsOf(game)];
    const keeping = plays.filter((play) => solver.isWon(after(game, play))).length;
    difficulty += 1 + Math.log2((plays.length + 1) / (keeping + 1)) / 2;
  }
  return Math.round(difficulty * 10) / 10;
}
