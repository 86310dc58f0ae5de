import { isAction, isCataclysm, isCollectable, type Card, type CardId } from '@shared/game/cards';
import { COLORS, type Color } from '@shared/game/colors';
import type { TaskOf } from '@shared/play/digital/position';
import type { Seat } from '@shared/play/table';
import { resumeRandom, shuffle } from '../random';
import { colorIndex } from '../table/sets';
import { remove } from '../table/table';
import { cardMoves } from './card-moves';
import type { Game } from './game';
import { forget } from './memory';

export function shuffleDrawPile(game: Game): void {
  const random = resumeRandom(game.random);
  shuffle(random, game.drawPile);
  game.random = [...random.getState()];
  game.buriedBy = [];
}

/** R20 */
export function runOut(game: Game, counted: boolean): void {
  const reshuffled = game.discardPile.length > 0;
  game.drawPile = game.discardPile;
  game.discardPile = [];
  shuffleDrawPile(game);
  if (counted) return;
  game.runOuts++;
  game.events?.push({ type: 'ranOut', times: game.runOuts, reshuffled });
}

export function takeTop(game: Game): CardId | undefined {
  const card = game.drawPile.pop();
  if (game.buriedBy.length > game.drawPile.length) game.buriedBy.pop();
  return card;
}

function tellDrawn(game: Game, seat: Seat, from: number): void {
  const hand = game.hands[seat];
  if (game.events && hand.length > from) game.events.push({ type: 'drew', seat, cards: hand.slice(from) });
}

/** Draws until done or until a cataclysm, which it returns. The rest of the draw then waits as a task (R18). */
export function draw(game: Game, task: TaskOf<'draw'>): CardId | null {
  const { seat } = task;
  const hand = game.hands[seat];
  let { count, ranOut } = task;
  let told = hand.length;
  for (; count > 0; count--) {
    if (game.drawPile.length === 0) {
      tellDrawn(game, seat, told);
      told = hand.length;
      runOut(game, ranOut);
      ranOut = true;
    }
    const card = takeTop(game);
    if (card === undefined) break;
    if (cardMoves(game.cards)[card].kind === 'cataclysm') {
      tellDrawn(game, seat, told);
      game.tasks.push({ type: 'draw', seat, count, ranOut });
      return card;
    }
    hand.push(card);
  }
  tellDrawn(game, seat, told);
  return null;
}

export function takeFromHand(game: Game, seat: Seat, card: CardId): void {
  remove(game.hands[seat], card);
  if (game.shown.length > 0 || game.seen) forget(game, seat, card);
}

export function takeIntoHandOpenly(game: Game, seat: Seat, card: CardId): void {
  game.hands[seat].push(card);
  game.shown.push(card);
}

/** The top `count` cards, top first. */
export function topCards(game: Game, count: number): CardId[] {
  return game.drawPile.slice(Math.max(0, game.drawPile.length - count)).reverse();
}

export function findColor(
  game: Pick<Game, 'cards'>,
  pile: readonly CardId[],
  color: Color,
): CardId | undefined {
  return pile.find((card) => {
    const { effect } = game.cards[card];
    return effect.type === 'color' && effect.color === color;
  });
}

/** A bit for each color of which the pile holds a card. */
function colorsIn(game: Game, pile: readonly CardId[]): number {
  let found = 0;
  for (const card of pile) {
    const { effect } = game.cards[card];
    if (effect.type === 'color') found |= 1 << colorIndex(effect.color);
  }
  return found;
}

export function summonableColors(game: Game): Color[] {
  const found = colorsIn(game, game.discardPile) | colorsIn(game, game.drawPile);
  return COLORS.filter((_, index) => (found >> index) & 1);
}

const IS_FOUND: Record<TaskOf<'recover'>['finds'], (card: Card) => boolean> = {
  color: isCollectable,
  mana: ({ effect }) => effect.type === 'mana',
  action: isAction,
  any: (card) => !isCataclysm(card),
};

/** R38 */
export function recoverable(game: Game, { finds }: TaskOf<'recover'>): CardId[] {
  return game.discardPile.filter((card) => IS_FOUND[finds](game.cards[card]));
}

export function colorsInHand(game: Game, seat: Seat): CardId[] {
  const deck = cardMoves(game.cards);
  return game.hands[seat].filter((card) => deck[card].captures.length > 0);
}
