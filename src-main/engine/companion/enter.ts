import type { Entry, Report } from '@shared/companion/entries';
import type { CompanionEvent } from '@shared/companion/events';
import type { CompanionPosition } from '@shared/companion/position';
import type { EntryPreview, Objection } from '@shared/companion/screen';
import { Refused } from '@shared/refusal';
import { completeColors } from '../table/sets';
import { nextSeat } from '../table/turns';
import { duskResult } from '../table/winning';
import { strike } from './cataclysm';
import { moveCard, relearn, revalue, setTurn } from './corrections';
import { defend, owe, park, payDebt, waive } from './debts';
import { gameAt, positionOf, requirePlaying, type Company, type Game } from './game';
import { narrate } from './narration';
import { isPlay, makePlay } from './plays';
import { adviceOf, checkTurn, hearAnswers, overrule } from './referee';
import { begin, endGame, leave, markHand, startTurn, takeInitiative, win } from './turns';

export interface Outcome {
  move: Report;
  events: CompanionEvent[];
  position: CompanionPosition;
}

function apply(game: Game, entry: Entry): void {
  if (game.result && entry.type !== 'rule') throw new Refused('The game is over. Undo its ending to go on.');
  if (isPlay(entry)) {
    requirePlaying(game, entry.seat);
    game.contenders = null;
    return makePlay(game, entry);
  }
  switch (entry.type) {
    case 'defend':
      return defend(game, entry);
    case 'pay':
      return payDebt(game, entry.debt, entry.cards);
    case 'owe':
      return owe(game, entry);
    case 'park':
      return entry.debts.forEach((id) => park(game, id));
    case 'waive':
      return waive(game, entry.debt);
    case 'cataclysm':
      return strike(game, entry);
    case 'initiative':
      return takeInitiative(game, entry);
    case 'begin':
      return begin(game, entry.dealer);
    case 'endTurn':
      game.contenders = null;
      return startTurn(game, nextSeat(game));
    case 'markHand':
      return markHand(game, entry);
    case 'runOut':
      return void game.events.push({ type: 'ranOut', times: ++game.runOuts });
    case 'leave':
      return leave(game, entry.seat);
    case 'win':
      return win(game, entry.seat);
    case 'dusk':
      if (!game.dusk) throw new Refused({ rule: 'R21', message: 'Dusk has not fallen.' });
      return endGame(game, duskResult(game));
    case 'end':
      return endGame(game, { reason: 'called', winners: [...new Set(entry.winners)].sort() });
    case 'move':
      return moveCard(game, entry);
    case 'revalue':
      return revalue(game, entry);
    case 'setTurn':
      return setTurn(game, entry);
    case 'setLevel':
      Object.assign(game, { level: entry.level, contenders: null });
      return void game.events.push({ type: 'levelSet', level: entry.level });
    case 'learn':
      return relearn(game, entry.ourCards);
    case 'enforce':
      game.allowed = game.allowed.filter((ground) => ground !== entry.ground);
      return void game.events.push({ type: 'enforced', ground: entry.ground });
    case 'rule': {
      const { situation, decision } = entry;
      game.rulings.push({ situation, decision });
      return void game.events.push({ type: 'ruled', situation, decision });
    }
  }
}

function setChanges(before: CompanionPosition, after: Game): CompanionEvent[] {
  return after.seats.flatMap(({ collection, out }, seat) => {
    const [had, has] = [before.seats[seat].collection, collection].map((held) => completeColors(after, held));
    const changed = [...had, ...has].filter((color) => !out && had.includes(color) !== has.includes(color));
    return changed.map((color) => ({
      type: has.includes(color) ? 'setCompleted' : 'setBroken',
      seat,
      color,
    }));
  });
}

/**
 * The one authoritative step, which leaves the old position as it was. A broken rule is an objection that the
 * table can answer. It throws Refused only for what cannot happen at a table, such as paying a card that is not there.
 */
export function enter(company: Company, position: CompanionPosition, report: Report): Outcome | Objection {
  const game = gameAt(company, position);
  const objection = checkTurn(game, report) ?? hearAnswers(game, report);
  if (objection) return objection;
  const preamble = game.events.splice(0);
  apply(game, report.entry);
  game.events.splice(game.result && !position.result ? -1 : Infinity, 0, ...setChanges(position, game));
  const warning = overrule(game, report);
  if (warning) return { type: 'warning', ...warning, passTo: null };
  return { move: report, events: [...preamble, ...game.events], position: positionOf(game) };
}

export function preview(company: Company, position: CompanionPosition, entry: Entry): EntryPreview {
  const game = gameAt(company, position);
  apply(game, entry);
  const { spent, review, power } = game;
  const story = narrate(game, 0, game.events).map(({ text }) => text);
  return { story, advice: adviceOf(game), spent, review, power };
}
