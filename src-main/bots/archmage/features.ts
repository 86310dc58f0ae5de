import type { Seat } from '@shared/play/table';
import { isManaOnly, type Game } from '../../engine/digital/game';
import { Census, COLOR_IDS, perColor, WILD, type Holding } from '../census';
import { ATTACK, BOOST, COUNTER, NO_ROLE, ROLES, STEAL, SUMMON, SWAP, TAKE_SET } from '../roles';

/** A multiple of four, as the judge needs. */
export const FEATURES = 72;

/** What a set is worth by the cards that it lacks. */
const PROMISE = Array.from({ length: 16 }, (_, missing) => 0.4 ** missing);

class Hand {
  readonly colors = perColor();
  readonly roles = ROLES.map(() => 0);
  mana = 0;
  manaWanted = 0;
}

/** Describes each seat of a sampled game in numbers near 0 to 1. None names a card, so any deck can be read. */
export class Features {
  private readonly census = new Census();
  private readonly hands = this.census.seats.map(() => new Hand());
  /** Totals over all seats. */
  private readonly all = new Hand();
  private readonly collected = perColor();
  private readonly exposed = perColor();
  private readonly claimed = perColor();
  private readonly gaps = perColor();
  private values: Float64Array = new Float64Array(0);
  private next = 0;

  /** Writes FEATURES numbers for each seat in turn. */
  read(game: Game, values: Float64Array): void {
    this.count(game);
    this.values = values;
    this.next = 0;
    for (let seat = 0; seat < game.seats.length; seat++) {
      this.describeColors(game, seat);
      this.describeClaims(game, seat);
      this.describeMeans(game, seat);
      this.describeRivals(game, seat);
    }
  }

  private count(game: Game): void {
    const { census, all, collected, exposed, claimed } = this;
    census.count(game);
    for (let colorId = 0; colorId < COLOR_IDS; colorId++)
      all.colors[colorId] = collected[colorId] = exposed[colorId] = claimed[colorId] = 0;
    for (let role = 0; role < ROLES.length; role++) all.roles[role] = 0;
    for (let seat = 0; seat < game.seats.length; seat++) {
      const hand = this.hands[seat];
      hand.mana = hand.manaWanted = 0;
      for (let role = 0; role < ROLES.length; role++) hand.roles[role] = 0;
      for (let colorId = 0; colorId < COLOR_IDS; colorId++) {
        hand.colors[colorId] = 0;
        collected[colorId] += census.seats[seat].have[colorId];
        claimed[colorId] += census.seats[seat].claims[colorId];
        exposed[colorId] += census.seats[seat].exposed[colorId];
      }
      for (const card of game.hands[seat]) {
        const { role, colorId, collectable, value, cost } = census.traits[card];
        if (collectable) {
          hand.colors[colorId]++;
          all.colors[colorId]++;
          hand.manaWanted += cost;
        } else if (role === NO_ROLE || isManaOnly(game, card)) hand.mana += value;
        else {
          hand.roles[role]++;
          all.roles[role]++;
        }
      }
    }
  }

  private put(value: number): void {
    this.values[this.next++] = value;
  }

  /** A distance to the win, as flags that switch on one after another. */
  private putDistance(cards: number): void {
    for (let most = 0; most < 4; most++) this.put(cards <= most ? 1 : 0);
    this.put(Math.min(cards, 9) / 6);
  }

  /** The smallest of `gaps`, one for each set needed, added up. */
  private shortestWay(sets: number): number {
    let total = 0;
    for (let gap = 0; sets > 0; gap++) {
      for (let colorId = 0; colorId < WILD && sets > 0; colorId++) {
        if (this.gaps[colorId] !== gap) continue;
        total += gap;
        sets--;
      }
    }
    return total;
  }

  private describeColors({ rules }: Game, seat: Seat): void {
    const { census, gaps } = this;
    const mine: Holding = census.seats[seat];
    const { colors, roles } = this.hands[seat];
    const wilds = mine.have[WILD] + colors[WILD] + mine.claims[WILD];
    let onTable = 0;
    let withHand = 0;
    let inPiles = 0;
    let onOffer = 0;
    let withheld = 0;
    let shielded = 0;
    let atRisk = 0;
    let wardedSets = 0;
    let readySets = 0;
    let oneToTake = 0;
    let oneToSummon = 0;
    let readyCost = 0;
    for (let colorId = 0; colorId < WILD; colorId++) {
      const gap = (gaps[colorId] = Math.max(
        0,
        mine.missing[colorId] - colors[colorId] - mine.claims[colorId] - census.free[colorId],
      ));
      onTable += PROMISE[mine.missing[colorId]];
      withHand += PROMISE[gap];
      if (mine.exposed[colorId] > 0) atRisk += PROMISE[gap];
      if (mine.isShielded(colorId) && mine.missing[colorId] === 0) wardedSets++;
      else if (mine.isShielded(colorId)) shielded += PROMISE[gap];
      if (gap === 0 && mine.missing[colorId] > 0) {
        readySets++;
        readyCost += mine.missing[colorId] * census.costs[colorId];
      }
      if (gap === 0) continue;
      // Where the lacking cards lie decides whether the set can ever be made.
      const unseen =
        census.copies[colorId] -
        this.collected[colorId] -
        this.all.colors[colorId] -
        this.claimed[colorId] -
        census.free[colorId];
      const takeable = this.exposed[colorId] - mine.exposed[colorId];
      inPiles += (PROMISE[gap] * Math.min(gap, unseen)) / gap;
      onOffer += (PROMISE[gap] * Math.min(gap, takeable)) / gap;
      if (unseen + takeable < gap) withheld += PROMISE[gap];
      if (gap === 1 && takeable > 0) oneToTake++;
      else if (gap === 1 && unseen > 0) oneToSummon++;
    }
    const toWinWithHand = Math.max(0, this.shortestWay(rules.setsToWin) - wilds);
    const tricks = roles[STEAL] + Math.min(roles[SWAP], mine.loose);
    const fetched = Math.min(oneToTake, tricks) + Math.min(oneToSummon, roles[SUMMON]);
    this.putDistance(mine.toWin);
    this.putDistance(toWinWithHand);
    this.putDistance(Math.max(0, toWinWithHand - fetched));
    this.put((rules.setsToWin - mine.sets) / 2);
    this.put(rules.setsToWin - mine.sets <= 1 ? 1 : 0);
    this.put(onTable - rules.setsToWin / 2);
    this.put(withHand - rules.setsToWin / 2 - 0.5);
    this.put(inPiles);
    this.put(onOffer);
    this.put(withheld);
    this.put(shielded);
    this.put(atRisk);
    this.put(wardedSets);
    this.put(readySets);
    this.put(Math.min(2, Math.max(0, readyCost - mine.pool) / 4));
    this.put(oneToTake / 2);
    this.put(oneToSummon / 2);
    this.put(fetched);
    this.put(mine.have[WILD]);
    this.put(colors[WILD]);
    this.put(mine.exposed[WILD]);
    this.put(Math.min(mine.loose, 10) / 4);
  }

  private describeClaims({ rules }: Game, seat: Seat): void {
    const { missing, claims, have, claimsCost, pool } = this.census.seats[seat];
    let promise = 0;
    for (let colorId = 0; colorId < WILD; colorId++) {
      this.gaps[colorId] = Math.max(0, missing[colorId] - claims[colorId]);
      promise += PROMISE[this.gaps[colorId]] - PROMISE[missing[colorId]];
    }
    const toWin = Math.max(0, this.shortestWay(rules.setsToWin) - have[WILD] - claims[WILD]);
    this.put(promise);
    this.put(toWin === 0 ? 1 : 0);
    this.put(Math.min(toWin, 9) / 6);
    this.put(Math.min(2, Math.max(0, claimsCost - pool) / 4));
    this.put(claims[WILD]);
    this.put(rules.edition === 'first' ? 1 : 0);
  }

  private describeMeans({ hands, seats, rules }: Game, seat: Seat): void {
    const { pool } = this.census.seats[seat];
    const { roles, mana, manaWanted } = this.hands[seat];
    const cards = hands[seat].length;
    for (const copies of roles) this.put(Math.min(copies, 3) / 1.5);
    this.put(Math.min(pool, 4) / 4);
    this.put(Math.min(pool, 10) / 8);
    this.put(Math.min(pool, 25) / 15);
    this.put(Math.min(seats[seat].pool.length, 10) / 5);
    this.put(Math.min(mana, 12) / 5);
    this.put(Math.min(12, Math.max(0, manaWanted - pool)) / 5);
    this.put(Math.min(seats[seat].wards.length, 4) / 2);
    this.put(Math.min(cards, 10) / 5);
    this.put(cards === 0 ? 1 : 0);
    this.put(cards + rules.draw <= rules.playsPerTurn ? 1 : 0);
  }

  private describeRivals({ seats, active, round }: Game, seat: Seat): void {
    const { roles } = this.hands[seat];
    const all = this.all.roles;
    let nearest = 9;
    let mostSets = 0;
    let poorest = 8;
    for (let other = 0; other < seats.length; other++) {
      if (other === seat || seats[other].out) continue;
      const { toWin, sets, pool } = this.census.seats[other];
      nearest = Math.min(nearest, toWin);
      mostSets = Math.max(mostSets, sets);
      poorest = Math.min(poorest, pool);
    }
    this.put(seat === active ? 1 : 0);
    this.put(((seat - active + seats.length) % seats.length) / seats.length);
    this.put(2 / seats.length);
    this.put(Math.min(round, 20) / 10);
    this.put(1 / (1 + nearest));
    this.put(Math.min(mostSets, 1));
    this.put(poorest / 8);
    this.put(Math.min(4, all[STEAL] + all[SWAP] - roles[STEAL] - roles[SWAP]) / 2);
    this.put(Math.min(3, all[COUNTER] - roles[COUNTER]) / 2);
    this.put(Math.min(1, all[TAKE_SET] - roles[TAKE_SET]));
    this.put(Math.min(6, all[ATTACK] + all[BOOST] - roles[ATTACK] - roles[BOOST]) / 3);
  }
}
