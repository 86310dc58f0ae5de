import { DECK_LIMITS, type CardId } from '@shared/game/cards';
import { RUN_OUTS_TO_DUSK } from '@shared/game/house-rules';
import type { Seat } from '@shared/play/table';
import { castPlays, playsLeft } from '../../engine/table/turns';
import { Census, COLOR_IDS, perColor, WILD, type Holding, type ColorId, type FaceUp } from '../census';
import { ROLES, STEAL, SUMMON, SWAP } from '../roles';
import { Memo } from './memo';
import type { Weights } from './weights';

/** Scores of winning, drawing for free, and stopping a rival who has the sets. Each is far above the next. */
export const WIN = 1e9;
export const DRAW_FIRST = 1e6;
export const RESCUE = 1e4;
export const SET = 100;

/** What things are worth to one seat at one moment, judged from the open table and its own hand. */
export class Outlook {
  readonly census = new Census();
  table!: FaceUp;
  hand: readonly CardId[] = [];
  seat: Seat = 0;
  mine: Holding = this.census.seats[0];
  plays = 0;
  /** How much a rival's loss counts beside one's own gain. */
  spite = 0;
  /** Falls from 1 as dusk nears: waiting and hindering pay less when nobody may get to win. */
  patience = 1;
  readonly inHand = perColor();
  steals = 0;
  swaps = 0;
  summons = 0;
  /** The mana that would capture the colors in the hand. */
  manaWanted = 0;
  private readonly inZone = perColor();
  private readonly wants = new Memo(COLOR_IDS);
  private readonly temptations = new Memo(COLOR_IDS);
  private readonly finishes = new Memo(COLOR_IDS);
  readonly exposures = new Memo(COLOR_IDS);
  /** Keyed by card. */
  readonly captures = new Memo(DECK_LIMITS.cards);
  /** Keyed by the mana that is banked. */
  readonly enabled = new Memo(DECK_LIMITS.number + 1);
  private readonly memos = [
    this.wants,
    this.temptations,
    this.finishes,
    this.exposures,
    this.captures,
    this.enabled,
  ];
  /** What a set is worth by the cards that it lacks. */
  private readonly promise: number[];

  /** What an action card is worth for staying in the hand, by its role. */
  readonly keep: number[];

  constructor(readonly weights: Weights) {
    this.keep = ROLES.map((role) => weights[`${role}Keep`]);
    this.promise = Array.from({ length: 16 }, (_, missing) => SET * weights.decay ** missing);
  }

  look(table: FaceUp, seat: Seat, hand: readonly CardId[]): void {
    const { census, inHand, inZone } = this;
    census.count(table);
    this.table = table;
    this.seat = seat;
    this.hand = hand;
    this.mine = census.seats[seat];
    this.plays = table.active === seat ? playsLeft(table) : 0;
    this.patience = Math.max(0.2, 1 - table.runOuts / RUN_OUTS_TO_DUSK);
    const { rival, rivalShared } = this.weights;
    this.spite = (rival + rivalShared / (table.seats.length - 1)) * this.patience;
    for (const memo of this.memos) memo.forget();
    this.steals = this.swaps = this.summons = 0;
    this.manaWanted = this.mine.claimsCost;
    for (let colorId = 0; colorId < COLOR_IDS; colorId++) {
      inHand[colorId] = 0;
      inZone[colorId] = census.free[colorId] + this.mine.claims[colorId];
    }
    for (const card of hand) {
      const { role, colorId, collectable, cost } = census.traits[card];
      if (collectable) {
        inHand[colorId]++;
        this.manaWanted += cost;
      } else if (role === STEAL && this.hasAction(card)) this.steals++;
      else if (role === SWAP && this.hasAction(card)) this.swaps++;
      else if (role === SUMMON && this.hasAction(card)) this.summons++;
    }
  }

  hasAction(card: CardId): boolean {
    return !this.table.manaOnly.includes(card);
  }

  /** What one more card of a color is worth to its new holder. */
  gain(holding: Holding, colorId: ColorId): number {
    const { weights, promise } = this;
    const { toWin, spareWilds } = holding;
    const gap = holding.missing[colorId];
    if (colorId !== WILD && gap === 0) return weights.spareCard;
    const isOnTheWay = colorId === WILD || gap <= holding.cutoff;
    if (isOnTheWay && toWin <= 1) return holding === this.mine ? WIN : weights.lethal;
    const race = isOnTheWay ? weights.race / toWin : 0;
    if (colorId === WILD) return race + weights.wild;
    if (holding.laid[colorId] >= this.census.sizes[colorId]) return race + weights.freedWild;
    const rise = promise[gap - 1] - promise[gap];
    return race + (gap - 1 <= spareWilds ? Math.max(rise, weights.wildSet) : rise);
  }

  /** What losing one card of a color costs its holder. */
  loss(holding: Holding, colorId: ColorId): number {
    const { weights, promise } = this;
    if (colorId !== WILD && holding.have[colorId] > this.census.sizes[colorId]) return weights.spareCard;
    const gap = holding.missing[colorId];
    const worth = colorId === WILD ? weights.wild : promise[gap] - promise[gap + 1];
    if (colorId !== WILD && gap > holding.cutoff) return worth;
    return worth + (holding.toWin === 0 ? RESCUE : weights.race / holding.toWin);
  }

  /** Like `gain`, as if the holder had captured its claims of that color. */
  gainWithClaims(holding: Holding, colorId: ColorId): number {
    const gain = this.gain(holding, colorId);
    const gap = holding.missing[colorId] - holding.claims[colorId];
    if (colorId === WILD || holding.claims[colorId] === 0) return gain;
    return gap <= 0 ? this.weights.spareCard : Math.max(gain, this.promise[gap - 1] - this.promise[gap]);
  }

  /** The most that any rival would gain from a card of this color. */
  temptation(colorId: ColorId): number {
    if (this.temptations.has(colorId)) return this.temptations.get(colorId);
    let most = 0;
    for (let seat = 0; seat < this.table.seats.length; seat++)
      if (seat !== this.seat) most = Math.max(most, this.gainWithClaims(this.census.seats[seat], colorId));
    return this.temptations.set(colorId, most);
  }

  /** Collected or claimed. */
  heldByRivals(colorId: ColorId): number {
    let held = 0;
    for (let seat = 0; seat < this.table.seats.length; seat++)
      if (seat !== this.seat)
        held += this.census.seats[seat].have[colorId] + this.census.seats[seat].claims[colorId];
    return held;
  }

  /** Cards of a color that may be in either pile, as far as this seat can tell. */
  unseen(colorId: ColorId): number {
    const seen =
      this.inHand[colorId] + this.inZone[colorId] + this.mine.have[colorId] + this.heldByRivals(colorId);
    return this.census.copies[colorId] - seen;
  }

  /** Like `gain`, with the further cards that this seat could get counted in. */
  want(colorId: ColorId): number {
    return this.wants.has(colorId)
      ? this.wants.get(colorId)
      : this.wants.set(colorId, this.workOutWant(colorId));
  }

  /** Whether the color can be made a set with the plays and the mana at hand. */
  canFinish(colorId: ColorId): boolean {
    const { finishes } = this;
    return (
      (finishes.has(colorId)
        ? finishes.get(colorId)
        : finishes.set(colorId, this.workOutFinish(colorId) ? 1 : 0)) === 1
    );
  }

  /** What going from one pool to another is worth: first the colors in hand, then a buffer against attacks. */
  manaGain(from: number, to: number): number {
    return this.poolWorth(to) - this.poolWorth(Math.max(0, from));
  }

  private poolWorth(pool: number): number {
    const { manaNeeded, manaBuffer, manaSpare, buffer } = this.weights;
    const needed = Math.min(pool, this.manaWanted);
    const buffered = Math.min(pool - needed, buffer);
    return needed * manaNeeded + buffered * manaBuffer + (pool - needed - buffered) * manaSpare;
  }

  /** Rivals' cards of a color that the tricks in the hand could take. */
  private takeable(colorId: ColorId): number {
    const tricks = this.steals + Math.min(this.swaps, this.mine.loose - this.mine.have[colorId]);
    if (tricks <= 0) return 0;
    let exposed = 0;
    for (let seat = 0; seat < this.table.seats.length; seat++)
      if (seat !== this.seat) exposed += this.census.seats[seat].exposed[colorId];
    return Math.min(exposed, tricks);
  }

  private workOutFinish(colorId: ColorId): boolean {
    const gap = this.mine.missing[colorId] - this.mine.spareWilds;
    const { table, mine, plays } = this;
    const claimed =
      table.rules.captureBy === 'claim' && table.active === this.seat
        ? Math.min(gap, mine.claims[colorId])
        : 0;
    if (colorId === WILD || gap <= 0 || gap - claimed > plays) return false;
    const taken = Math.min(gap - claimed, this.takeable(colorId));
    const bought = Math.min(gap - taken, this.inHand[colorId] + this.inZone[colorId]);
    const summoned = Math.max(0, gap - taken - bought);
    if (summoned > 0 && summoned > Math.min(this.summons, this.unseen(colorId))) return false;
    const needed = gap - claimed + summoned * castPlays(table, 'spell');
    return needed <= plays && (gap - taken) * this.census.costs[colorId] <= mine.pool;
  }

  private workOutWant(colorId: ColorId): number {
    const { mine, weights, promise } = this;
    const gain = this.gain(mine, colorId);
    const gap = mine.missing[colorId];
    if (colorId === WILD || gap === 0 || mine.laid[colorId] >= this.census.sizes[colorId]) return gain;
    if (this.canFinish(colorId)) {
      const wins = mine.sets + 1 >= this.table.rules.setsToWin;
      return gain + (wins ? WIN / 2 : weights.finish + (weights.reach * (SET - promise[gap])) / gap);
    }
    const summonable = this.summons > 0 ? Math.min(this.summons, this.unseen(colorId)) : 0;
    const within = Math.min(
      gap,
      this.inHand[colorId] + this.inZone[colorId] + this.takeable(colorId) + summonable,
    );
    if (within < 2) return gain;
    const average = (promise[gap - within] - promise[gap]) / within;
    return gain + weights.reach * (average - promise[gap - 1] + promise[gap]);
  }
}
