import type { CardId } from '@shared/game/cards';
import { CHARACTERS, type CharacterId } from '@shared/play/characters';
import type { GameEvent } from '@shared/play/events';
import type { Move } from '@shared/play/digital/moves';
import type { Handicaps } from '@shared/play/handicap';
import { BOT_LEVELS } from '@shared/play/players';
import type { Seat } from '@shared/play/table';
import { HABITS } from '@shared/workshop/lab';
import { newGame } from '../engine/digital/deal';
import { copyGame, waitingOn, type Game } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { applyListed } from '../engine/digital/step';
import { seatView } from '../engine/digital/view';
import { pick, seededRandom, type Random } from '../engine/random';
import type { Materials, Table } from '../engine/table/table';
import { archmageMove } from './archmage/search';
import { REFUSED_BY } from './habits';
import { ADEPT, APPRENTICE, moveIn } from './levels';

export const BOTS = ['random', ...BOT_LEVELS, ...HABITS, ...CHARACTERS.map(({ id }) => id)] as const;
export type Bot = (typeof BOTS)[number];

const CHARACTERS_BY_ID = new Map(CHARACTERS.map((character) => [character.id as Bot, character]));

/** With no dusk, or a deck that never runs out, a game may never end. It is left unfinished after this round. */
export const MOST_ROUNDS = 1000;

const PLANNERS = { apprentice: APPRENTICE, adept: ADEPT };

export const DEFAULT_PLAYOUTS = 400;

export interface GameOptions {
  /** Filled with everything that happens, the deal included. */
  events?: GameEvent[];
  /** Archmage's playouts for each decision. */
  playouts?: number;
  /** The level of the bots that have a habit. It is Adept unless this says otherwise. */
  habitLevel?: keyof typeof PLANNERS;
  handicaps?: Handicaps;
  /** Told of the round after each move. */
  onMove?(round: number): void;
}

export interface PlayedGame {
  /** As it ended. Its result is null if it was left unfinished. */
  game: Game;
  moves: number;
  /** No event shows the deal. Only given with `events`. */
  openingHands: CardId[][];
  /** The table as each player ended their turn. Only given with `events`. */
  turnEnds: Table[];
}

/** The move of the seat that the game is waiting on. Each bot is handed only what that seat may know. */
export function botMove(
  bot: Bot,
  game: Game,
  seat: Seat,
  random: Random,
  playouts: number,
  habitLevel: GameOptions['habitLevel'] = 'adept',
): Move {
  const character = CHARACTERS_BY_ID.get(bot);
  const level = character?.level ?? (bot as Exclude<Bot, CharacterId>);
  const style = character?.style;
  switch (level) {
    case 'random':
      return pick(random, legalMoves(game));
    case 'archmage':
      return archmageMove(seatView(game, seat), random, { playouts }, style);
    case 'apprentice':
    case 'adept':
      return moveIn(game, seat, PLANNERS[level], { style });
    default:
      return moveIn(game, seat, PLANNERS[habitLevel], { refuses: REFUSED_BY[level] });
  }
}

/** A whole game with one bot for each seat. The seed decides everything. The deck must have passed `deckProblems`. */
export function playBotGame(
  materials: Materials,
  bots: readonly Bot[],
  seed: number,
  { events, playouts = DEFAULT_PLAYOUTS, habitLevel, handicaps, onMove }: GameOptions = {},
): PlayedGame {
  const game = newGame(materials, bots.length, seed, events, handicaps);
  const openingHands = events ? game.hands.map((hand) => hand.slice()) : [];
  const random = seededRandom(~seed);
  const turnEnds: Table[] = [];
  let moves = 0;
  for (let seat = waitingOn(game); seat !== null && game.round <= MOST_ROUNDS; seat = waitingOn(game)) {
    const move = botMove(bots[seat], game, seat, random, playouts, habitLevel);
    if (events && move.type === 'endTurn') turnEnds.push(copyGame(game));
    applyListed(game, move);
    moves++;
    onMove?.(game.round);
  }
  return { game, moves, openingHands, turnEnds };
}
