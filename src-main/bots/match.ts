import type { CardId } from '@shared/game/cards';
import { CHARACTERS, type CharacterId } from '@shared/play/characters';
import type { GameEvent } from '@shared/play/events';
import type { Move } from '@shared/play/digital/moves';
import { BOT_LEVELS } from '@shared/play/players';
import type { Seat } from '@shared/play/table';
import { HABITS } from '@shared/workshop/lab';
import { newGame } from '../engine/digital/deal';
import { waitingOn, type Game } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { applyListed } from '../engine/digital/step';
import { seatView } from '../engine/digital/view';
import { pick, seededRandom, type Random } from '../engine/random';
import type { Materials } from '../engine/table/table';
import { apprenticeMove } from './apprentice';
import { archmageMove } from './archmage/search';
import { habitMove } from './habits';
import { adeptOf } from './styles';

export const BOTS = ['random', ...BOT_LEVELS, ...HABITS, ...CHARACTERS.map(({ id }) => id)] as const;
export type Bot = (typeof BOTS)[number];

const CHARACTERS_BY_ID = new Map(CHARACTERS.map((character) => [character.id as Bot, character]));

/** With no dusk, or a deck that never runs out, a game may never end. It is left unfinished after this round. */
export const MOST_ROUNDS = 1000;

export const DEFAULT_PLAYOUTS = 400;

export interface GameOptions {
  /** Filled with everything that happens, the deal included. */
  events?: GameEvent[];
  /** Archmage's playouts for each decision. */
  playouts?: number;
  /** Told of the round after each move. */
  onMove?(round: number): void;
}

export interface PlayedGame {
  /** As it ended. Its result is null if it was left unfinished. */
  game: Game;
  moves: number;
  /** No event shows the deal. Only given with `events`. */
  openingHands: CardId[][];
}

/** The move of the seat that the game is waiting on. Each bot is handed only what that seat may know. */
export function botMove(bot: Bot, game: Game, seat: Seat, random: Random, playouts: number): Move {
  const character = CHARACTERS_BY_ID.get(bot);
  const level = character?.level ?? (bot as Exclude<Bot, CharacterId>);
  const style = character?.style;
  switch (level) {
    case 'random':
      return pick(random, legalMoves(game));
    case 'apprentice':
      return apprenticeMove(game, game.hands[seat], legalMoves(game), random, style);
    case 'archmage':
      return archmageMove(seatView(game, seat), random, { playouts }, style);
    case 'adept':
      return adeptOf(style).choose(game, game.hands[seat], legalMoves(game));
    default:
      return habitMove(level, game, game.hands[seat], legalMoves(game));
  }
}

/** A whole game with one bot for each seat. The seed decides everything. The deck must have passed `deckProblems`. */
export function playBotGame(
  materials: Materials,
  bots: readonly Bot[],
  seed: number,
  { events, playouts = DEFAULT_PLAYOUTS, onMove }: GameOptions = {},
): PlayedGame {
  const game = newGame(materials, bots.length, seed, events);
  const openingHands = events ? game.hands.map((hand) => hand.slice()) : [];
  const random = seededRandom(~seed);
  let moves = 0;
  for (let seat = waitingOn(game); seat !== null && game.round <= MOST_ROUNDS; seat = waitingOn(game)) {
    applyListed(game, botMove(bots[seat], game, seat, random, playouts));
    moves++;
    onMove?.(game.round);
  }
  return { game, moves, openingHands };
}
