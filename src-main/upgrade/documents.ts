import { isFields } from '@shared/data/changes';
import { EDITION_RULES, EDITIONS } from '@shared/game/house-rules';

/** Every release has stored these, so rules without one are damaged and not old. */
const FIRST_SETTINGS = [
  ...['setsToWin', 'playsPerTurn', 'handLimit', 'openingHand', 'draw', 'emptyHandDraw', 'lostAttackCost'],
  ...['capturePlay', 'captureBy', 'discardPlay', 'wildSets', 'dusk', 'bankedActions'],
];

/** Gives a stored game, preset or other holder of `rules` each house rule added since, as its edition played it. */
export function withLaterSettings<Holder>(holder: Holder): Holder {
  if (!isFields(holder) || !isFields(holder.rules)) return holder;
  const { rules } = holder;
  const edition = EDITIONS.find((its) => its === rules.edition) ?? 'first';
  const later = Object.entries(EDITION_RULES[edition]).filter(([key]) => !FIRST_SETTINGS.includes(key));
  return { ...holder, rules: { ...Object.fromEntries(later), ...rules } };
}
