import type { CardId } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import type { Move } from '@shared/play/digital/moves';
import type { Edition } from '@shared/game/house-rules';
import { openTask } from '../../engine/digital/game';
import { bestWildMoves } from '../../engine/table/winning';
import { isWild } from '../../engine/table/sets';
import { discardPlays } from '../../engine/table/turns';
import { findConjured, isClaimedBy } from '../../engine/table/zone';
import { WILD, type FaceUp } from '../census';
import { scoreCast, scoreReaction, summonWorth } from './casts';
import {
  captureEnabled,
  scoreCapture,
  scoreClaim,
  scoreConjure,
  scoreUnveil,
  tieBreak,
  wildFit,
} from './colors';
import { scoreAttack, scoreDefense, shieldWorth } from './combat';
import { mayHurry } from './first-edition';
import { bankReluctance, handWorth, reluctance, sheddingBonus } from './keeping';
import { scoreHeld, worthOfMoving } from './moving';
import { Outlook } from './outlook';
import { shortlist } from './shortlist';
import { weightsFor, type Weights } from './weights';

export interface Rated {
  move: Move;
  score: number;
}

function scoreBank(outlook: Outlook, card: CardId): number {
  const { mine, weights } = outlook;
  const { value } = outlook.census.traits[card];
  const enabled = weights.enable * captureEnabled(outlook, value);
  return outlook.manaGain(mine.pool, mine.pool + value) + enabled - bankReluctance(outlook, card);
}

/** Discarding only hurries the next draw. */
function scoreDiscard(outlook: Outlook, card: CardId, shed: number): number {
  const plays = discardPlays(outlook.table);
  const { discardShed, discardTempo, tempo } = outlook.weights;
  // A second play could have shed another card.
  const forPlay = plays === 0 ? 0 : (discardTempo - (plays - 1)) * tempo;
  const haste = mayHurry(outlook.table) ? discardShed * (shed - tempo) + forPlay : 0;
  return haste - handWorth(outlook, card) - 1;
}

/** Against ending the turn, which scores 0. `shed` is earned for each card that leaves the hand. */
function scoreMove(outlook: Outlook, move: Move, shed: number): number {
  switch (move.type) {
    case 'bank':
      return scoreBank(outlook, move.card) + shed;
    case 'discard':
      return scoreDiscard(outlook, move.card, shed);
    case 'conjure':
      return scoreConjure(outlook, move.card, shed);
    case 'capture': {
      const conjured = outlook.hand.includes(move.card) ? undefined : findConjured(outlook.table, move.card);
      const colorId = outlook.census.colorIdOf(move.card);
      const fit = colorId === WILD ? wildFit(outlook, move.color) : tieBreak(outlook, colorId);
      if (conjured && isClaimedBy(outlook.table, outlook.seat, conjured))
        return scoreClaim(outlook, conjured) + fit;
      return (
        scoreCapture(outlook, move.card, !conjured) + fit + (conjured ? outlook.weights.zoneTempo : shed)
      );
    }
    case 'attack':
      return scoreAttack(outlook, move) + shed * (1 + move.enhancements.length);
    case 'setWard':
      return (
        outlook.weights.wardBase + shieldWorth(outlook, move.card) - reluctance(outlook, move.card) + shed
      );
    case 'cast':
      return scoreCast(outlook, move, shed);
    case 'defend': {
      const task = openTask(outlook.table);
      return task?.type === 'defend' ? scoreDefense(outlook, task, move.ward) : 0;
    }
    case 'discardDown':
      return -handWorth(outlook, move.cards[0]);
    case 'keep':
      return handWorth(outlook, move.card);
    case 'react': {
      const task = openTask(outlook.table);
      return task?.type === 'react' && move.reaction !== null
        ? scoreReaction(outlook, task, move.reaction)
        : 0;
    }
    case 'pick': {
      const task = openTask(outlook.table);
      if (task?.type === 'pick') return worthOfMoving(outlook, task, move.card);
      if (task?.type === 'recover') return 0;
      return task?.type === 'pickHeld' || task?.type === 'setAside'
        ? scoreHeld(outlook, task, move.card)
        : scoreUnveil(outlook, move.card);
    }
    case 'summon':
      return summonWorth(outlook, COLORS.indexOf(move.color));
    case 'pay':
    case 'goOn':
    case 'endTurn':
      return 0;
    case 'moveWild':
    case 'concede':
      return -Infinity;
  }
}

/** Scores each listed move by rules of thumb. It is given one hand and the open table, and nothing else. */
export class RuleBot {
  private readonly outlooks: Record<'first' | 'second', Outlook>;
  private outlook: Outlook;

  constructor(weights: (edition: Edition) => Weights) {
    this.outlooks = { first: new Outlook(weights('first')), second: new Outlook(weights('second')) };
    this.outlook = this.outlooks.second;
  }

  choose(table: FaceUp, hand: readonly CardId[], moves: readonly Move[]): Move {
    const mayMoveWild = (): boolean =>
      table.tasks.length === 0 &&
      table.seats[table.active].collection.some(({ card }) => isWild(table, card));
    if (moves.length === 1 && !mayMoveWild()) return moves[0];
    const shed = this.look(table, hand);
    const tidying = this.placeWild();
    if (tidying) return tidying;
    let best = moves[0];
    let bestScore = -Infinity;
    for (const move of shortlist(table, moves)) {
      const score = scoreMove(this.outlook, move, shed);
      if (score > bestScore) {
        best = move;
        bestScore = score;
      }
    }
    return best;
  }

  /** The moves worth a thought, best first. The first is the one that `choose` makes. */
  rank(table: FaceUp, hand: readonly CardId[], moves: readonly Move[]): Rated[] {
    const shed = this.look(table, hand);
    const tidying = this.placeWild();
    if (tidying) return [{ move: tidying, score: 0 }];
    return shortlist(table, moves)
      .map((move) => ({ move, score: scoreMove(this.outlook, move, shed) }))
      .filter(({ score }) => score > -Infinity)
      .sort((a, b) => b.score - a.score);
  }

  private look(table: FaceUp, hand: readonly CardId[]): number {
    this.outlook = table.rules.edition === 'first' ? this.outlooks.first : this.outlooks.second;
    this.outlook.look(table, openTask(table)?.seat ?? table.active, hand);
    return sheddingBonus(this.outlook);
  }

  /** A wild that could complete a set is moved there at once: it is free, and a set is safe from most tricks. */
  private placeWild(): Move | null {
    const { table, seat, mine, census } = this.outlook;
    if (mine.have[WILD] === mine.spareWilds || table.tasks.length > 0) return null;
    let shown = 0;
    for (let colorId = 0; colorId < WILD; colorId++)
      if (mine.laid[colorId] >= census.sizes[colorId] && mine.missing[colorId] <= mine.have[WILD]) shown++;
    if (shown >= mine.sets) return null;
    const placed = bestWildMoves(table, table.seats[seat].collection).at(0);
    return placed ? { type: 'moveWild', ...placed } : null;
  }
}

export const ADEPT = new RuleBot(weightsFor);
