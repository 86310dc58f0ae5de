// The rider that a card can have: more plays in this turn.
import type { Amount } from '../definition';
import type { Part } from '../parts';

export const GAINED_PLAYS: Amount = { key: 'plays', min: 0, max: 5, optional: true };

export function gainedPlaysParts(plays = 0): Part[] {
  return plays > 0 ? [{ does: 'gainPlays', who: 'you', amount: plays }] : [];
}
