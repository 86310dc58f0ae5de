import type { CardId } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { Move } from '@shared/play/digital/moves';
import type { Task, TaskOf } from '@shared/play/digital/position';
import type { Result, Seat } from '@shared/play/table';
import type { Debt } from '@shared/play/table-view';
import { wardingOf } from '../effects/conditions';
import { moveCards, recover } from '../effects/move-cards';
import { debtAfter, defenseOf } from '../table/attack';
import { pay } from '../table/payment';
import { suggestPayment } from '../table/suggestion';
import { clockwiseFrom, remove } from '../table/table';
import { leaveTable } from '../table/turns';
import { dropIntoZone } from '../table/zone';
import { endGame } from '../table/winning';
import { cardMoves } from './card-moves';
import { DigitalHooks, react } from './casting';
import { openTask, type Game } from './game';
import { look, pickHeld, setAside } from './hands';
import { loseTrack } from './memory';
import { findColor, shuffleDrawPile, takeFromHand, takeIntoHandOpenly, takeTop, topCards } from './piles';

/** Pays the chosen cards, or the suggested ones, and returns them. */
export function settle(game: Game, debt: Debt, chosen: CardId[] | null): CardId[] {
  const cards = chosen ?? suggestPayment(game, debt);
  pay(game, debt, cards);
  if (debt.to === null) for (const card of cards) game.discardPile.push(card);
  return cards;
}

export function payDebt(game: Game, debt: Debt, chosen: CardId[] | null): void {
  const cards = settle(game, debt, chosen);
  game.events?.push({ type: 'paid', seat: debt.seat, to: debt.to, amount: debt.amount, cards });
}

/** R14, R15, R37 */
function defend(game: Game, task: TaskOf<'defend'>, ward: CardId | null): void {
  const { seat, card } = task;
  const defense = defenseOf(game, seat, ward, task);
  if (ward !== null) {
    if (!remove(game.seats[seat].wards, ward)) takeFromHand(game, seat, ward);
    game.played.push(ward);
  }
  const debt = debtAfter(game, game.active, seat, task.power, defense);
  game.events?.push({ type: 'defended', seat, attacker: game.active, ward, ...defense, owed: debt.amount });
  if (cardMoves(game.cards)[card].steps.length > 0) {
    const warding = wardingOf({ ward, ...defense });
    game.tasks.push({ type: 'nextPart', seat: game.active, card, target: seat, part: 0, warding });
  }
  game.tasks.push({ type: 'pay', seat: debt.seat, card, to: debt.to, amount: debt.amount });
}

export function finishScry(game: Game, { seat, count }: TaskOf<'scry'>, kept: CardId | null): void {
  const cards = topCards(game, count);
  cards.forEach(() => takeTop(game));
  for (const card of cards) {
    if (card === kept) {
      game.hands[seat].push(card);
    } else {
      game.drawPile.unshift(card);
      game.buriedBy.unshift(seat);
    }
  }
  game.events?.push({ type: 'scried', seat, cards, kept });
}

export function finishSummon(game: Game, seat: Seat, color: Color | null): void {
  const taken =
    color && (findColor(game, game.discardPile, color) ?? findColor(game, game.drawPile, color) ?? null);
  if (taken !== null) {
    if (!remove(game.discardPile, taken)) remove(game.drawPile, taken);
    takeIntoHandOpenly(game, seat, taken);
  }
  shuffleDrawPile(game);
  game.events?.push({ type: 'summoned', seat, taken });
}

function discardDown(game: Game, task: TaskOf<'discardDown'>, cards: CardId[]): void {
  const { seat } = task;
  for (const card of cards) takeFromHand(game, seat, card);
  game.discardPile.push(...cards);
  game.events?.push({
    type: 'discarded',
    seat,
    cards,
    reason: task.card === null ? 'handLimit' : 'card',
  });
  if (game.hands[seat].length > task.keep) game.tasks.push(task);
}

export function finishPick(game: Game, task: TaskOf<'pick'>, cards: readonly CardId[]): void {
  moveCards(game, new DigitalHooks(game, task.card), task, cards);
  if (cards.length > 0 && task.count && task.count > 1) game.tasks.push({ ...task, count: task.count - 1 });
}

function finishRecover(game: Game, task: TaskOf<'recover'>, card: CardId): void {
  remove(game.discardPile, card);
  recover(game, new DigitalHooks(game, task.card), task, card);
  if (task.count > 1) game.tasks.push({ ...task, count: task.count - 1 });
}

function unveil(game: Game, seat: Seat, card: CardId): void {
  takeFromHand(game, seat, card);
  dropIntoZone(game, card);
  game.events?.push({ type: 'unveiled', seat, card });
}

/** Applies a checked answer to the open task. */
export function answer(game: Game, task: Task, move: Move): void {
  game.tasks.pop();
  if (task.type === 'defend' && move.type === 'defend') defend(game, task, move.ward);
  else if (task.type === 'pay' && move.type === 'pay') payDebt(game, task, move.cards);
  else if (task.type === 'discardDown' && move.type === 'discardDown') discardDown(game, task, move.cards);
  else if (task.type === 'scry' && move.type === 'keep') finishScry(game, task, move.card);
  else if (task.type === 'summon' && move.type === 'summon') finishSummon(game, task.seat, move.color);
  else if (task.type === 'pick' && move.type === 'pick') finishPick(game, task, [move.card]);
  else if (task.type === 'unveil' && move.type === 'pick') unveil(game, task.seat, move.card);
  else if (task.type === 'recover' && move.type === 'pick') finishRecover(game, task, move.card);
  else if (task.type === 'pickHeld' && move.type === 'pick') pickHeld(game, task, move.card);
  else if (task.type === 'setAside' && move.type === 'pick') setAside(game, task.seat, move.card);
  else if (task.type === 'look' && move.type === 'goOn') look(game, task);
  else if (task.type === 'react' && move.type === 'react') react(game, task, move.reaction);
  else throw new Error(`${move.type} does not answer ${task.type}`);
}

/** R26, R32: whether a task is dropped when that seat leaves. What a card still asks of the others goes on. */
function endsWith(game: Game, seat: Seat, task: Task): boolean {
  if (task.type === 'nextPart' || task.type === 'passLeft') return false;
  if (task.type === 'defend' && seat === game.active) return true;
  return task.seat === seat || ('owner' in task && task.owner === seat) || ('to' in task && task.to === seat);
}

/** R23, R25. Null if the others play on. */
export function resultOfConceding(game: Game, seat: Seat | null, endsGame: boolean): Result | null {
  const left = clockwiseFrom(game, 0).filter((other) => other !== seat);
  if (left.length === 1) return { reason: 'forfeit', winners: left };
  return endsGame ? { reason: 'conceded', winners: [] } : null;
}

/** R23, R25, R26 */
export function concede(game: Game, seat: Seat, endsGame: boolean): void {
  const attack = openTask(game);
  if (attack?.type === 'defend') answer(game, attack, { type: 'defend', ward: null });
  if (attack?.type === 'react') answer(game, attack, { type: 'react', reaction: null });
  const debt = openTask(game);
  if (debt?.type === 'pay') answer(game, debt, { type: 'pay', cards: null });

  loseTrack(game, seat);
  const hand = game.hands[seat].splice(0);
  game.discardPile.push(...leaveTable(game, seat), ...hand);

  game.tasks = game.tasks.filter((task) => !endsWith(game, seat, task));
  if (seat === game.active) game.tasks.unshift({ type: 'passTurn', seat });
  const result = resultOfConceding(game, seat, endsGame);
  if (!result) return;
  game.tasks = [];
  endGame(game, result);
}
