// Cards that are seen in a hand, or go from one hand to another (R34).
import type { CardId } from '@shared/game/cards';
import type { Task, TaskOf } from '@shared/play/digital/position';
import type { Seat } from '@shared/play/table';
import { clockwiseFrom, opponentsOf, remove } from '../table/table';
import type { Game } from './game';
import { loseTrack, remember } from './memory';
import { takeFromHand } from './piles';

/** Whose hand a task shows to the seat that it asks. */
export function peekedAt(task: Task | undefined): Seat | null {
  return (task?.type === 'look' || task?.type === 'pickHeld') && task.owner !== task.seat ? task.owner : null;
}

export function look(game: Game, { seat, owner }: TaskOf<'look' | 'pickHeld'>): void {
  if (seat === owner) return;
  remember(game, seat, game.hands[owner]);
  game.events?.push({ type: 'looked', seat, owner, cards: game.hands[owner].slice() });
}

/** Only `to` can tell whether it was a card that they had seen, so the others lose track of the whole hand. */
function takeUnseen(game: Game, seat: Seat, to: Seat, card: CardId): void {
  loseTrack(game, seat, to);
  takeFromHand(game, seat, card);
}

function hand(game: Game, seat: Seat, to: Seat, card: CardId): void {
  game.hands[to].push(card);
  remember(game, seat, [card]);
  game.events?.push({ type: 'handed', seat, to, card });
}

export function pickHeld(game: Game, task: TaskOf<'pickHeld'>, card: CardId): void {
  const { owner, to, count } = task;
  look(game, task);
  if (to !== null) {
    takeUnseen(game, owner, to, card);
    hand(game, owner, to, card);
  } else {
    takeFromHand(game, owner, card);
    game.discardPile.push(card);
    game.events?.push({ type: 'discarded', seat: owner, cards: [card], reason: 'card' });
  }
  if (count > 1) game.tasks.push({ ...task, count: count - 1 });
}

export function setAside(game: Game, seat: Seat, card: CardId): void {
  loseTrack(game, seat, opponentsOf(game, seat)[0]);
  remove(game.hands[seat], card);
  game.hands[seat].unshift(card);
  game.events?.push({ type: 'setAside', seat });
}

export function passLeft(game: Game, first: Seat): void {
  const seats = clockwiseFrom(game, first);
  const passes = seats.flatMap((seat, at) =>
    game.hands[seat].slice(0, 1).map((card) => ({ seat, to: seats[(at + 1) % seats.length], card })),
  );
  // All leave before any arrives, so each player knows that their card is still where they passed it.
  for (const { seat, to, card } of passes) takeUnseen(game, seat, to, card);
  for (const { seat, to, card } of passes) hand(game, seat, to, card);
}

/** The cards change hands in plain sight, so whatever anyone knew of them goes with them. */
export function swapHands(game: Game, { seat, owner }: TaskOf<'swapHands'>): void {
  const { hands } = game;
  [hands[seat], hands[owner]] = [hands[owner], hands[seat]];
  game.seen &&= game.seen.map((cards, knower) => cards.filter((card) => !hands[knower].includes(card)));
  remember(game, seat, hands[owner]);
  remember(game, owner, hands[seat]);
  game.events?.push({ type: 'handsSwapped', seat, from: owner });
}
