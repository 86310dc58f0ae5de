import { isBankable, isCataclysm, isCollectable, type CardId, type EffectType } from '@shared/cards';
import { colorName } from '@shared/colors';
import type { Move, MoveOf } from '@shared/digital/moves';
import type { Task } from '@shared/digital/position';
import { breach, type Refusal } from '@shared/refusal';
import type { Seat } from '@shared/table';
import { count } from '@shared/words';
import { checkPayable, checkPayment } from '../table/payment';
import { countOf, findCollected, isWild } from '../table/sets';
import { opponentsOf } from '../table/table';
import { checkExposed, checkLoose, checkUsurp } from '../table/tricks';
import { checkPlays } from '../table/turns';
import { checkActivation, checkCapturer, findConjured } from '../table/zone';
import { isManaOnly, openTask, waitingOn, type Game } from './game';
import { summonableColors, topCards } from './piles';
import { activationDebt, playsFor } from './plays';

type Verdict = Refusal | null;

const NOT_IN_HAND = breach('O9', 'That card is not in your hand.');
const NOT_AN_OPPONENT = breach('R13', 'Choose an opponent who is still in the game.');
const MANA_ONLY = breach('O11', 'This card was banked once, so it is only mana now.');

function checkHeld(game: Game, seat: Seat, card: CardId): Verdict {
  return game.hands[seat].includes(card) ? null : NOT_IN_HAND;
}

function checkAction(game: Game, seat: Seat, card: CardId, ...effects: EffectType[]): Verdict {
  if (!game.hands[seat].includes(card)) return NOT_IN_HAND;
  const { name, effect } = game.cards[card];
  if (!effects.includes(effect.type)) return breach('O21', `${name} does not do that.`);
  return isManaOnly(game, card) ? MANA_ONLY : null;
}

function checkCollectable(game: Game, card: CardId): Verdict {
  return isCollectable(game.cards[card])
    ? null
    : breach('R4', 'Only color and wild cards are conjured and captured.');
}

function checkCapture(game: Game, seat: Seat, { card, color, pay }: MoveOf<'capture'>): Verdict {
  const conjured = findConjured(game, card);
  const unavailable = conjured
    ? checkCapturer(game, seat, conjured)
    : (checkHeld(game, seat, card) ?? checkCollectable(game, card));
  if (unavailable) return unavailable;
  const { effect } = game.cards[card];
  if (effect.type === 'color' && effect.color !== color)
    return breach('O3', 'Only a wild stands in for another color.');
  return (
    checkPayable(game, activationDebt(game, card), pay ?? []) ??
    checkActivation(game, card, pay ?? game.seats[seat].pool)
  );
}

function checkAttack(
  game: Game,
  seat: Seat,
  { card, enhancements, color, target }: MoveOf<'attack'>,
): Verdict {
  let refusal = checkAction(game, seat, card, 'attack');
  for (const enhancement of enhancements) refusal ??= checkAction(game, seat, enhancement, 'amplify', 'echo');
  if (refusal) return refusal;
  if (new Set(enhancements).size < enhancements.length)
    return breach('R13', 'An enhancement counts only once.');
  if (color && countOf(game.seats[seat].collection, color) === 0) {
    return breach('R13', `Attacking through ${colorName(color)} takes a collected ${colorName(color)} card.`);
  }
  const { name, effect } = game.cards[card];
  if (effect.type === 'attack' && effect.targets === 'all')
    return target === null ? null : breach('O21', `${name} attacks every opponent.`);
  return target !== null && opponentsOf(game, seat).includes(target) ? null : NOT_AN_OPPONENT;
}

function checkTake(game: Game, seat: Seat, card: CardId): Verdict {
  const found = findCollected(game, card);
  if (!found || found.seat === seat) return breach('O21', 'Choose a card in an opponent’s collection.');
  return checkExposed(game, found.seat, found.held);
}

function checkOwn(game: Game, seat: Seat, card: CardId, check: typeof checkLoose): Verdict {
  const found = findCollected(game, card);
  return found?.seat === seat
    ? check(game, seat, found.held)
    : breach('O21', 'Choose a card in your own collection.');
}

function checkPlay(game: Game, seat: Seat, move: Move): Verdict {
  switch (move.type) {
    case 'bank':
      return (
        checkHeld(game, seat, move.card) ??
        (isBankable(game.cards[move.card]) ? null : breach('R6', 'Color and wild cards never enter a pool.'))
      );
    case 'conjure':
      return checkHeld(game, seat, move.card) ?? checkCollectable(game, move.card);
    case 'capture':
      return checkCapture(game, seat, move);
    case 'moveWild':
      return checkOwn(game, seat, move.card, (table, _, held) => {
        if (!isWild(table, held.card)) return breach('O3', 'Only a wild stands in for another color.');
        return held.color === move.color
          ? breach('R10', `That wild is already ${colorName(held.color)}.`)
          : null;
      });
    case 'attack':
      return checkAttack(game, seat, move);
    case 'setWard':
      return checkAction(game, seat, move.card, 'ward');
    case 'steal':
      return checkAction(game, seat, move.card, 'steal') ?? checkTake(game, seat, move.take);
    case 'swap':
      return (
        checkAction(game, seat, move.card, 'swap') ??
        checkOwn(game, seat, move.give, checkLoose) ??
        checkTake(game, seat, move.take)
      );
    case 'usurp':
      return (
        checkAction(game, seat, move.card, 'usurp') ??
        (opponentsOf(game, seat).includes(move.target)
          ? checkUsurp(game, move.target, move.color)
          : NOT_AN_OPPONENT)
      );
    case 'resurrect':
      return (
        checkAction(game, seat, move.card, 'resurrection') ??
        (game.seats[seat].pool.includes(move.take) ? null : breach('O13', 'Choose a card in your own pool.'))
      );
    case 'dispel': {
      const isSetUp = opponentsOf(game, seat).some((other) => game.seats[other].wards.includes(move.take));
      return (
        checkAction(game, seat, move.card, 'dispel') ??
        (isSetUp ? null : breach('O21', 'Choose a ward that an opponent has set up.'))
      );
    }
    case 'cast':
      return checkAction(game, seat, move.card, 'summon', 'insight', 'scry');
    case 'discard':
      return checkHeld(game, seat, move.card);
    case 'endTurn':
      return null;
    default:
      return { message: 'Nothing is being asked of you now.' };
  }
}

function checkAnswer(game: Game, task: Task, move: Move): Verdict {
  const { seat } = task;
  if (task.type === 'defend' && move.type === 'defend') {
    return move.ward === null || game.seats[seat].wards.includes(move.ward)
      ? null
      : checkAction(game, seat, move.ward, 'ward');
  }
  if (task.type === 'pay' && move.type === 'pay') return move.cards && checkPayment(game, task, move.cards);
  if (task.type === 'drop' && move.type === 'drop') return checkOwn(game, seat, move.card, checkExposed);
  if (task.type === 'discardDown' && move.type === 'discardDown') {
    const extra = game.hands[seat].length - task.keep;
    const { cards } = move;
    if (!cards.every((card) => game.hands[seat].includes(card))) return NOT_IN_HAND;
    const fits = cards.length > 0 && cards.length <= extra && new Set(cards).size === cards.length;
    return fits
      ? null
      : breach(task.card === null ? 'O10' : 'O21', `Choose ${count(extra, 'card')} to discard.`);
  }
  if (task.type === 'scry' && move.type === 'keep') {
    const keepable = topCards(game, task.count).includes(move.card) && !isCataclysm(game.cards[move.card]);
    return keepable ? null : breach('O21', 'Keep one of the cards you scried, but not a cataclysm.');
  }
  if (task.type === 'summon' && move.type === 'summon') {
    return summonableColors(game).includes(move.color)
      ? null
      : breach('O21', `No ${colorName(move.color)} is left in either pile.`);
  }
  return move.type === 'moveWild'
    ? breach('R10', 'A wild cannot move while an attack or another choice is open.')
    : { message: 'Settle the open choice first.' };
}

/** Why `seat` may not make this move, or null if it may. It changes nothing. */
export function checkMove(game: Game, seat: Seat, move: Move): Verdict {
  if (game.result) return { message: 'The game is over.' };
  if (seat !== waitingOn(game))
    return breach(move.type === 'moveWild' ? 'O22' : 'O5', 'It is not your turn.');
  if (move.type === 'concede') return null;
  const task = openTask(game);
  if (task) return checkAnswer(game, task, move);
  return checkPlay(game, seat, move) ?? checkPlays(game, playsFor(game, move));
}
