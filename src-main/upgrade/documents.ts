import { isFields } from '@shared/data/changes';
import { FIRST_EDITION_RULES } from '@shared/game/house-rules';

/** Every release has stored these, so rules without one are damaged and not old. */
const FIRST_SETTINGS = [
  ...['setsToWin', 'playsPerTurn', 'handLimit', 'openingHand', 'draw', 'emptyHandDraw', 'lostAttackCost'],
  ...['capturePlay', 'captureBy', 'discardPlay', 'wildSets', 'dusk', 'bankedActions'],
];
const LATER_SETTINGS = Object.entries(FIRST_EDITION_RULES).filter(([key]) => !FIRST_SETTINGS.includes(key));

/** Gives a stored game, preset or other holder of `rules` each house rule that has been added since. */
export function withLaterSettings<Holder>(holder: Holder): Holder {
  if (!isFields(holder) || !isFields(holder.rules)) return holder;
  return { ...holder, rules: { ...Object.fromEntries(LATER_SETTINGS), ...holder.rules } };
}
