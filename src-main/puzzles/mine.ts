import { createHash } from 'node:crypto';
import { kindOf } from '@shared/game/cards';
import { botMove, MOST_ROUNDS, type Bot } from '../bots/match';
import { REVIVE, roleOf } from '../bots/roles';
import { newGame } from '../engine/digital/deal';
import { copyGame, positionOf, waitingOn, type Game } from '../engine/digital/game';
import { applyListed } from '../engine/digital/step';
import { seededRandom, shuffle, type Random } from '../engine/random';
import { opponentsOf, totalValue, type Materials } from '../engine/table/table';
import { playsLeft } from '../engine/table/turns';
import { cardsToWin } from '../engine/table/winning';
import { difficultyOf, needsAttack, obviousPlayWins, solutionOf, themesOf } from './appraise';
import { dealTo, isChancy } from './choices';
import type { Puzzle } from './collection';
import { Solver } from './solver';

type Wanted = 'attack' | 'any';

/** Most turns have no win, and showing that is slow, so a turn is given up unless a win is soon proved. */
const FIRST_LOOK = 250;
const PROOF_BUDGET = 3000;
/** Wins from further away are too rare to be worth the search. */
const FARTHEST = 3;
/** About what one attack and one enhancement can take through a ward. */
const RICHEST_PREY = 9;
const HANDS_TRIED = 10;

/** With a card to draw, a wrong line could win by luck. */
function canDraw(game: Game): boolean {
  const hand = game.hands[game.active];
  const revives = hand.some((card) => roleOf(game.cards[card]) === REVIVE);
  return [...hand, ...(revives ? game.seats[game.active].pool : [])].some((card) => isChancy(game, card));
}

/** Progress is stored by id, so it comes from the position: no other book can give it to another puzzle. */
function idOf(position: Puzzle['position']): string {
  return createHash('sha256').update(JSON.stringify(position)).digest('hex').slice(0, 12);
}

/** The position with luckier draws: an attack and an enhancement in place of two cards of the hand. */
function armed(start: Game, random: Random): Game {
  const game = copyGame(start);
  const pile = shuffle(random, [...game.drawPile]);
  const unseen = game.hands[game.active].filter((card) => !game.shown.includes(card));
  const spare = shuffle(random, unseen).sort((a, b) => Number(isChancy(game, b)) - Number(isChancy(game, a)));
  for (const kind of ['attack', 'enhancement']) {
    const card = pile.find((its) => kindOf(game.cards[its]) === kind);
    const replaced = spare.shift();
    if (card !== undefined && replaced !== undefined) dealTo(game, game.active, card, replaced);
  }
  return game;
}

function puzzleAt(game: Game, wanted: Wanted): Puzzle | null {
  if (cardsToWin(game, game.active) > FARTHEST || canDraw(game)) return null;
  if (!new Solver(FIRST_LOOK).isWon(game)) return null;
  const solver = new Solver(PROOF_BUDGET);
  if (obviousPlayWins(game, solver) || (solver.lengthOf(game) ?? 0) < 2) return null;
  if (wanted === 'attack' && !needsAttack(game, PROOF_BUDGET)) return null;
  const solution = solutionOf(game, solver);
  if (solution.length === 0) return null;
  const position = positionOf(game);
  return {
    id: idOf(position),
    themes: themesOf(solution),
    difficulty: difficultyOf(solution, new Solver(FIRST_LOOK)),
    position,
  };
}

/** Whether a rival is poor enough to be stripped, and their colors would leave at most one card to find. */
function hasPrey(game: Game): boolean {
  const { collection } = game.seats[game.active];
  return opponentsOf(game, game.active).some((seat) => {
    const prey = game.seats[seat];
    const worth = totalValue(game, [...prey.pool, ...prey.collection.map(({ card }) => card)]);
    const lacking = cardsToWin(game, game.active, [...collection, ...prey.collection]);
    return worth <= RICHEST_PREY && lacking <= 1 && lacking < cardsToWin(game, game.active);
  });
}

/** Bots spend their attacks early, so few of their own hands hold a win by one. */
function attackPuzzleAt(start: Game, random: Random): Puzzle | null {
  if (!hasPrey(start)) return null;
  for (let tries = 0; tries < HANDS_TRIED; tries++) {
    const puzzle = puzzleAt(armed(start, random), 'attack');
    if (puzzle) return puzzle;
  }
  return null;
}

/** The first puzzle in one game of bots, with all of a turn's plays still to make. The seed decides everything. */
export function puzzleFrom(materials: Materials, seed: number, wanted: Wanted): Puzzle | null {
  const bots = Array.from({ length: 2 + (seed % 3) }, (_, seat): Bot => (seat % 2 ? 'apprentice' : 'adept'));
  const game = newGame(materials, bots.length, seed);
  const random = seededRandom(~seed);
  let tried = '';
  for (let seat = waitingOn(game); seat !== null && game.round <= MOST_ROUNDS; seat = waitingOn(game)) {
    const turn = `${game.round} ${seat}`;
    if (game.tasks.length === 0 && playsLeft(game) === game.rules.playsPerTurn && turn !== tried) {
      if (wanted === 'attack' || !canDraw(game)) tried = turn;
      const puzzle = wanted === 'attack' ? attackPuzzleAt(game, random) : puzzleAt(copyGame(game), wanted);
      if (puzzle) return puzzle;
    }
    applyListed(game, botMove(bots[seat], game, seat, random, 0));
  }
  return null;
}
