import { breach, type Breach } from '@shared/play/breach';
import { isBankable, isCast, isCataclysm, kindOf, type CardId } from '@shared/game/cards';
import type { CardKind } from '@shared/game/effects/effect';
import { isPlay, type Move, type MoveOf, type Play } from '@shared/play/digital/moves';
import type { Task } from '@shared/play/digital/position';
import type { Seat } from '@shared/play/table';
import { breachesOfAim, checkAimIsPossible, checkOpponent } from '../effects/aiming';
import { checkPlace, checkReach, heldAs } from '../effects/reach';
import { checkPayable, checkPayment } from '../table/payment';
import { checkStandsFor, countOf, isWild } from '../table/sets';
import { checkPlays, playsFor } from '../table/turns';
import {
  activationDebt,
  checkActivation,
  checkCapturer,
  checkCollectable,
  checkConjure,
  findConjured,
} from '../table/zone';
import { reactionsTo } from './casting';
import { isManaOnly, openTask, waitingOn, type Game } from './game';
import { colorsInHand, recoverable, summonableColors, topCards } from './piles';

function checkHeld(game: Game, seat: Seat, card: CardId): Breach | null {
  return game.hands[seat].includes(card) ? null : breach('O9', 'notInHand');
}

function checkAction(game: Game, seat: Seat, card: CardId, use: CardKind | 'cast'): Breach | null {
  if (!game.hands[seat].includes(card)) return breach('O9', 'notInHand');
  const face = game.cards[card];
  if (use === 'cast' ? !isCast(face) : kindOf(face) !== use)
    return breach('O21', 'wrongUse', { card: face.name });
  return isManaOnly(game, card) ? breach('O11', 'manaOnly') : null;
}

function checkCapture(game: Game, seat: Seat, { card, color, pay }: MoveOf<'capture'>): Breach | null {
  const conjured = findConjured(game, card);
  const unavailable = conjured
    ? checkCapturer(game, seat, conjured)
    : (checkHeld(game, seat, card) ?? checkCollectable(game.cards[card]));
  if (unavailable) return unavailable;
  return (
    checkStandsFor(game.cards[card], color) ??
    checkPayable(game, activationDebt(game, seat, card), pay ?? []) ??
    checkActivation(game, card, pay ?? game.seats[seat].pool)
  );
}

function checkMoveWild(game: Game, seat: Seat, { card, color }: MoveOf<'moveWild'>): Breach | null {
  const held = heldAs(game, seat, card);
  if (!held) return checkPlace(game, seat, 'loose', card, true);
  if (!isWild(game, card)) return breach('O3', 'notWild');
  return held.color === color
    ? breach('R10', 'wildUnmoved', { color })
    : checkStandsFor(game.cards[card], color);
}

function checkAttack(
  game: Game,
  seat: Seat,
  { card, enhancements, color, target }: MoveOf<'attack'>,
): Breach | null {
  let found = checkAction(game, seat, card, 'attack');
  for (const enhancement of enhancements) found ??= checkAction(game, seat, enhancement, 'enhancement');
  if (found) return found;
  if (new Set(enhancements).size < enhancements.length) return breach('R13', 'enhancementTwice');
  if (color && countOf(game.seats[seat].collection, color) === 0)
    return breach('R13', 'colorNotHeld', { color });
  const { name, effect } = game.cards[card];
  if (effect.type === 'attack' && effect.targets === 'all')
    return target === null ? null : breach('O21', 'attacksAll', { card: name });
  return checkOpponent(game, seat, target);
}

function checkPlay(game: Game, seat: Seat, play: Play): Breach | null {
  const { card } = play;
  switch (play.type) {
    case 'bank':
      return (
        checkHeld(game, seat, card) ?? (isBankable(game.cards[card]) ? null : breach('R6', 'notBankable'))
      );
    case 'conjure':
      return checkHeld(game, seat, card) ?? checkCollectable(game.cards[card]) ?? checkConjure(game, seat);
    case 'capture':
      return checkCapture(game, seat, play);
    case 'moveWild':
      return checkMoveWild(game, seat, play);
    case 'attack':
      return checkAttack(game, seat, play);
    case 'setWard':
      return checkAction(game, seat, card, 'defense');
    case 'cast':
      return (
        checkAction(game, seat, card, 'cast') ??
        checkAimIsPossible(game, seat, game.cards[card], play) ??
        breachesOfAim(game, seat, game.cards[card], play).at(0) ??
        null
      );
    case 'discard':
      return checkHeld(game, seat, card);
  }
}

function checkAnswer(game: Game, task: Task, move: Move): Breach | null {
  const { seat } = task;
  if (task.type === 'defend' && move.type === 'defend') {
    return move.ward === null || game.seats[seat].wards.includes(move.ward)
      ? null
      : checkAction(game, seat, move.ward, 'defense');
  }
  if (task.type === 'pay' && move.type === 'pay') return move.cards && checkPayment(game, task, move.cards);
  if (task.type === 'pick' && move.type === 'pick') {
    const { owner = seat, what, willingly } = task;
    return (
      checkPlace(game, owner, what, move.card, owner === seat) ??
      checkReach(game, owner, what, move.card, !willingly)
    );
  }
  if (task.type === 'pickHeld' && move.type === 'pick')
    return game.hands[task.owner].includes(move.card) ? null : breach('O21', 'notInThatHand');
  if (task.type === 'recover' && move.type === 'pick')
    return recoverable(game, task).includes(move.card) ? null : breach('R38', 'notRecoverable');
  if (task.type === 'setAside' && move.type === 'pick') return checkHeld(game, seat, move.card);
  if (task.type === 'look' && move.type === 'goOn') return null;
  if (task.type === 'unveil' && move.type === 'pick')
    return colorsInHand(game, seat).includes(move.card) ? null : breach('O21', 'notAColorInHand');
  if (task.type === 'react' && move.type === 'react') {
    const { reaction } = move;
    if (reaction === null || reactionsTo(game, task).includes(reaction)) return null;
    return (
      checkAction(game, seat, reaction, 'reaction') ??
      breach('R30', 'wrongUse', { card: game.cards[reaction].name })
    );
  }
  if (task.type === 'discardDown' && move.type === 'discardDown') {
    const extra = game.hands[seat].length - task.keep;
    const { cards } = move;
    if (!cards.every((card) => game.hands[seat].includes(card))) return breach('O9', 'notInHand');
    const fits = cards.length > 0 && cards.length <= extra && new Set(cards).size === cards.length;
    return fits ? null : breach(task.card === null ? 'O10' : 'O21', 'discardCount', { cards: extra });
  }
  if (task.type === 'scry' && move.type === 'keep') {
    const keepable = topCards(game, task.count).includes(move.card) && !isCataclysm(game.cards[move.card]);
    return keepable ? null : breach('O21', 'notScried');
  }
  if (task.type === 'summon' && move.type === 'summon')
    return summonableColors(game).includes(move.color)
      ? null
      : breach('O21', 'notInPiles', { color: move.color });
  return move.type === 'moveWild' ? breach('R10', 'wildHeldStill') : breach(null, 'choiceOpen');
}

/** Why `seat` may not make this move, or null if it may. It changes nothing. */
export function checkMove(game: Game, seat: Seat, move: Move): Breach | null {
  if (game.result) return breach(null, 'gameOver');
  if (seat !== waitingOn(game)) return breach(move.type === 'moveWild' ? 'O22' : 'O5', 'notYourTurn');
  if (move.type === 'concede') return null;
  const task = openTask(game);
  if (task) return checkAnswer(game, task, move);
  if (isPlay(move)) return checkPlay(game, seat, move) ?? checkPlays(game, playsFor(game, move));
  return move.type === 'endTurn' ? null : breach(null, 'nothingAsked');
}
