// Under the first edition's rulings it pays to keep colors in the hand or throw them away, and a table of bots that
// did so all game would never finish. These two limits stand in for a player's patience.
import type { FaceUp } from '../census';

const CAUTIOUS_TURNS = 32;

/** How much the risk of laying a loose card counts, from 1 down. */
export function caution({ rules, round, seats }: FaceUp): number {
  return rules.edition === 'first' ? 1 - ((round * seats.length) / CAUTIOUS_TURNS) ** 2 : 1;
}

/** Whether cards may be thrown away to reach the empty-hand draw. */
export function mayHurry({ rules, runOuts }: FaceUp): boolean {
  return rules.edition !== 'first' || runOuts === 0;
}
