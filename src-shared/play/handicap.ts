// R39: a head start for one seat. It lies in that seat's holdings, so it goes wherever a position goes.
import { z } from 'zod';
import { NUMBER_SETTINGS, type HouseRules } from '../game/house-rules';

export const MOST_STARTING_MANA = 10;

export const handicapSchema = z.strictObject({
  fewerSets: z
    .int()
    .min(0)
    .max(NUMBER_SETTINGS.setsToWin.max - 1),
  /** In the pool as the game begins. */
  mana: z.int().min(0).max(MOST_STARTING_MANA),
});
export type Handicap = Readonly<z.infer<typeof handicapSchema>>;

/** By seat. A seat that has none is null, or lies past the end. */
export type Handicaps = readonly (Handicap | null)[];

export function handicapsAt({ seats }: { seats: readonly { handicap?: Handicap }[] }): (Handicap | null)[] {
  return seats.map(({ handicap }) => handicap ?? null);
}

/** Nobody needs less than one set. */
export function setsNeeded(rules: HouseRules, handicap?: Handicap | null): number {
  return handicap ? Math.max(1, rules.setsToWin - handicap.fewerSets) : rules.setsToWin;
}

/** What a set-up's handicaps come to under these rules. One that would change nothing is none. */
export function handicapsUnder(
  rules: HouseRules,
  players: number,
  asked: Handicaps = [],
): (Handicap | null)[] {
  return Array.from({ length: players }, (_, seat) => {
    const fewerSets = rules.setsToWin - setsNeeded(rules, asked[seat]);
    const mana = asked[seat]?.mana ?? 0;
    return fewerSets + mana > 0 ? { fewerSets, mana } : null;
  });
}
