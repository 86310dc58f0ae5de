// The lightest level counts colors and mana. What it does not record stays unknown, and is never taken for zero.
import { breach, Breached } from '@shared/play/breach';
import type { Card } from '@shared/game/cards';
import { colorCard, colorOrWildOf, UNPRICED, type ColorOrWild } from '@shared/play/companion/faces';
import type { CompanionMoveOf } from '@shared/play/companion/moves';
import type { CompanionPosition } from '@shared/play/companion/position';
import type { Seat } from '@shared/play/table';
import type { TableView } from '@shared/play/table-view';
import { totalValue } from '../table/table';
import { tableView } from '../table/view';
import { requirePlaying, type Game } from './game';
import { lay } from './places';
import { admit, learn } from './shown-cards';

export function talliedFace({ deck, ourCards }: Game, colorOrWild: ColorOrWild): Card {
  // A tally does not ask which wild it was, so it takes one that stands for any color.
  const alike = deck?.cards.filter((card) => colorOrWildOf(card) === colorOrWild) ?? [];
  const listed = alike.find(({ effect }) => !('colors' in effect)) ?? alike.at(0);
  if (!listed) return colorCard(colorOrWild, ourCards.colors[colorOrWild] ?? UNPRICED);
  const { copies, ...face } = listed;
  return face;
}

export function countColor(game: Game, { seat, color, wild }: CompanionMoveOf<'countColor'>): void {
  const card = game.cards.push(talliedFace(game, wild ? 'wild' : color)) - 1;
  const to = lay(game, card, { at: 'collection', seat, color });
  game.events.push({ type: 'moved', card, from: null, to, correction: false });
}

/** The pool's cards stay as they are. Which of them came or went is asked when it matters. */
export function countMana(game: Game, { seat, by }: CompanionMoveOf<'countMana'>): void {
  requirePlaying(game, seat);
  const was = manaOf(game, seat);
  if (was + by < 0) throw new Breached(breach(null, 'poolEmpty'));
  game.tallied[seat] += by;
  game.events.push({ type: 'counted', seat, was, now: was + by });
}

export function showPool(game: Game, { seat, kept, added }: CompanionMoveOf<'showPool'>): void {
  requirePlaying(game, seat);
  const shown = game.seats[seat];
  shown.pool = shown.pool.filter((card) => kept.includes(card));
  for (const card of added) lay(game, admit(game, card), { at: 'pool', seat });
  game.tallied[seat] = 0;
  game.events.push({ type: 'poolShown', seat, cards: shown.pool.slice() });
}

export function price(game: Game, { colorOrWild, cost, value }: CompanionMoveOf<'price'>): void {
  if (game.deck) throw new Breached(breach(null, 'knownDeck'));
  if (game.ourCards.colors[colorOrWild]) throw new Breached(breach(null, 'pricedAlready'));
  const card = colorCard(colorOrWild, { cost, value });
  learn(game, card);
  game.events.push({ type: 'learned', changes: [{ was: null, now: card }] });
}

export function manaOf(position: CompanionPosition, seat: Seat): number {
  return totalValue(position, position.seats[seat].pool) + position.tallied[seat];
}

/** What lies face up, with each pool's tallied mana in its total. */
export function companionView(position: CompanionPosition): TableView {
  const view = tableView(position);
  for (const [seat, shown] of view.seats.entries()) shown.poolTotal = manaOf(position, seat);
  return view;
}
