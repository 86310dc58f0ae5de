import { isFields } from '@shared/data/changes';
import { EDITION_RULES, EDITIONS } from '@shared/game/house-rules';

/** Every release has stored these, so rules without one are damaged and not old. */
const FIRST_SETTINGS = [
  ...['setsToWin', 'playsPerTurn', 'handLimit', 'openingHand', 'draw', 'emptyHandDraw', 'lostAttackCost'],
  ...['capturePlay', 'captureBy', 'discardPlay', 'wildSets', 'dusk', 'bankedActions'],
];

/** Gives stored rules each house rule added since, as their edition played it. */
export function withLaterRules(rules: unknown): unknown {
  if (!isFields(rules)) return rules;
  const edition = EDITIONS.find((its) => its === rules.edition) ?? 'first';
  const later = Object.entries(EDITION_RULES[edition]).filter(([key]) => !FIRST_SETTINGS.includes(key));
  return { ...Object.fromEntries(later), ...rules };
}

/** The same for a stored game, preset or other holder of `rules`. */
export function withLaterSettings<Holder>(holder: Holder): Holder {
  if (!isFields(holder) || !isFields(holder.rules)) return holder;
  return { ...holder, rules: withLaterRules(holder.rules) };
}
