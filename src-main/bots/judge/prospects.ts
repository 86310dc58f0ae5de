import { lowestColor, perColor, WILD, type Census, type ColorBits, type Holding } from '../census';

/** What a set is worth by the cards that it lacks. */
const PROMISE = Array.from({ length: 32 }, (_, missing) => 0.4 ** missing);
const FAR = 4;

/** Where the cards of each color are, as one seat knows it. */
export class Whereabouts {
  /** In the piles, or face down in a hand. */
  readonly inPiles = perColor();
  /** Loose and unshielded in anyone's collection. */
  readonly exposed = perColor();
}

/** How near a seat is to its sets, once the colors that it can lay or capture are counted in. */
export class Prospects {
  /** The colors and wilds that are known to be in its hand. */
  readonly inHand = perColor();
  inHandColors: ColorBits = 0;
  /** The colors that it has any card of in reach. */
  colors: ColorBits = 0;
  /** Cards that each of those would still lack. */
  readonly gaps = perColor();
  wilds = 0;
  toWin = 0;
  onTable = 0;
  inReach = 0;
  /** Sets that lack only capturing, with the mana and the plays that all of them would take. */
  ready = 0;
  readyCost = 0;
  readyPlays = 0;
  /** Sets that lack one card, by where it might be had. */
  oneToTake = 0;
  oneInPiles = 0;
  /** The promise of begun colors whose missing cards are all out of reach. */
  stuck = 0;
  private readonly colorsByGap = new Int32Array(FAR + 1);

  count(census: Census, holding: Holding, { inPiles, exposed }: Whereabouts, setsToWin: number): void {
    const { inHand, gaps, colorsByGap } = this;
    const { missing, claims, have } = holding;
    const { free, costs } = census;
    this.wilds = have[WILD] + inHand[WILD] + claims[WILD] + free[WILD];
    this.onTable = this.inReach = this.stuck = this.oneToTake = this.oneInPiles = 0;
    this.ready = this.readyCost = this.readyPlays = 0;
    for (let gap = 0; gap <= FAR; gap++) colorsByGap[gap] = 0;
    colorsByGap[Math.min(FAR, census.usualSize)] = setsToWin;
    this.colors = (holding.begun | holding.claimed | this.inHandColors | census.freeColors) & ~(1 << WILD);
    for (let left = this.colors; left !== 0; left &= left - 1) {
      const colorId = lowestColor(left);
      const lacks = missing[colorId];
      const gap = (gaps[colorId] = Math.max(0, lacks - inHand[colorId] - claims[colorId] - free[colorId]));
      const takeable = exposed[colorId] - holding.exposed[colorId];
      const isStuck = inPiles[colorId] + takeable + this.wilds < gap;
      colorsByGap[isStuck || gap > FAR ? FAR : gap]++;
      if (lacks === 0) continue;
      if (have[colorId] > 0) this.onTable += PROMISE[lacks];
      if (isStuck) this.stuck += PROMISE[gap];
      else this.inReach += PROMISE[gap];
      if (gap === 0) {
        this.ready++;
        this.readyCost += lacks * costs[colorId];
        this.readyPlays += Math.max(0, lacks - claims[colorId]);
      } else if (gap === 1) {
        if (takeable > 0) this.oneToTake++;
        if (inPiles[colorId] > 0) this.oneInPiles++;
      }
    }
    let lacking = 0;
    for (let gap = 0, sets = setsToWin; sets > 0 && gap <= FAR; gap++) {
      const colors = Math.min(sets, colorsByGap[gap]);
      lacking += colors * gap;
      sets -= colors;
    }
    this.toWin = Math.max(0, lacking - this.wilds);
  }
}
