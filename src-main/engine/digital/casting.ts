import type { CardId } from '@shared/game/cards';
import type { Task, TaskOf } from '@shared/play/digital/position';
import { definitionOf, stops } from '@shared/game/effects';
import type { Seat, Warding } from '@shared/play/table';
import type { Aim } from '../effects/aiming';
import type { Demand, ModeHooks } from '../effects/hooks';
import { carryOutPart } from '../effects/parts';
import { remove } from '../table/table';
import { cardMoves } from './card-moves';
import { isManaOnly, type Game } from './game';
import { runOut, takeFromHand, takeIntoHandOpenly } from './piles';

export class DigitalHooks implements ModeHooks {
  /** Where this card's tasks enter the stack. Each goes under the one before, so that they are answered in order. */
  private readonly depth: number;

  constructor(
    private readonly game: Game,
    private readonly card: CardId,
  ) {
    this.depth = game.tasks.length;
  }

  demand(demand: Demand): void {
    this.game.tasks.splice(this.depth, 0, this.taskFor(demand));
  }

  toDiscardPile(card: CardId): void {
    this.game.discardPile.push(card);
  }

  /** R22: an action card that was banked can be played for its action again. */
  toHand(seat: Seat, card: CardId): void {
    remove(this.game.manaOnly, card);
    takeIntoHandOpenly(this.game, seat, card);
  }

  private taskFor(demand: Demand): Task {
    const { game, card } = this;
    if (demand.type === 'draw') return demand;
    if (demand.type === 'pickHeld' && demand.to === null && demand.owner === demand.seat) {
      const keep = Math.max(0, game.hands[demand.seat].length - demand.count);
      return { type: 'discardDown', seat: demand.seat, card, keep };
    }
    if (demand.type !== 'scry') return Object.assign(demand, { card });
    if (game.drawPile.length === 0) runOut(game, false);
    return { type: 'scry', seat: demand.seat, card, count: Math.min(demand.count, game.drawPile.length) };
  }
}

/** R32: does what a cast card, a cataclysm or an answered attack says, from one of its parts on. */
export function resolve(
  game: Game,
  you: Seat,
  card: CardId,
  { target, picks }: Aim,
  from = 0,
  warding?: Warding,
): void {
  const parts = cardMoves(game.cards)[card].steps;
  const depth = game.tasks.length;
  const casting = {
    table: game,
    hooks: new DigitalHooks(game, card),
    you,
    target,
    picks: picks.slice(),
    warding,
  };
  for (let at = from; at < parts.length; at++) {
    const part = parts[at];
    // A part waits until the choices of earlier parts are made, unless it only gives a fixed number of plays.
    if (game.tasks.length > depth && (part.does !== 'gainPlays' || part.per || part.onlyIf))
      return void game.tasks.splice(depth, 0, {
        type: 'nextPart',
        seat: you,
        card,
        target,
        part: at,
        ...(warding && { warding }),
      });
    carryOutPart(casting, part);
  }
}

/** R30: the target is asked whether or not they hold a reaction, so that nobody learns if they do. */
export function cast(game: Game, seat: Seat, card: CardId, { target, picks }: Aim): void {
  game.played.push(card);
  game.events?.push({ type: 'cast', seat, card, target, picks });
  if (target !== null && cardMoves(game.cards)[card].canBeStopped && game.hands[target].length > 0)
    game.tasks.push({ type: 'react', seat: target, card, picks });
  else resolve(game, seat, card, { target, picks });
}

export function react(game: Game, { seat, card, picks }: TaskOf<'react'>, reaction: CardId | null): void {
  if (reaction === null) return resolve(game, game.active, card, { target: seat, picks });
  takeFromHand(game, seat, reaction);
  game.played.push(reaction);
  game.events?.push({ type: 'stopped', seat, card: reaction, caster: game.active, stopped: card });
  resolve(game, seat, reaction, { target: game.active, picks: [] });
}

/** The reactions in the asked player's hand that would stop the card. */
export function reactionsTo(game: Game, { seat, card }: TaskOf<'react'>): CardId[] {
  const deck = cardMoves(game.cards);
  return game.hands[seat].filter(
    (held) =>
      deck[held].kind === 'reaction' &&
      !isManaOnly(game, held) &&
      stops(game.cards[held].effect, deck[card].kind),
  );
}

/** R18: everyone resolves it. One that comes back waits until the turn ends, so a draw can meet it only once. */
export function strike(game: Game, drawer: Seat, card: CardId): void {
  (definitionOf(game.cards[card].effect).comesBack ? game.played : game.struck).push(card);
  game.events?.push({ type: 'cataclysm', seat: drawer, card });
  resolve(game, drawer, card, { target: null, picks: [] });
}
