import { EDITION_RULES, type HouseRules } from '../../game/house-rules';
import { sameRules } from '../../workshop/presets';
import type { OurCards } from './our-cards';

/** The house rules that the referee asks about when the players use their own cards. */
export const ASKED_SETTINGS = ['capturePlay', 'discardPlay'] as const;
type Answers = Partial<Pick<HouseRules, (typeof ASKED_SETTINGS)[number]>>;

/** The players' answers that differ from these rules, for the settings that the rules leave at their defaults. */
export function differingAnswers(rules: HouseRules, answered: Pick<OurCards, keyof Answers>): Answers {
  const differing = ASKED_SETTINGS.filter(
    (key) => rules[key] === EDITION_RULES[rules.edition][key] && (answered[key] ?? rules[key]) !== rules[key],
  );
  return Object.fromEntries(differing.map((key) => [key, answered[key]]));
}

/** The same cards, with each answer that the players have given replaced by what these rules say. */
export function answeredBy(rules: HouseRules, cards: OurCards): OurCards {
  return {
    ...cards,
    capturePlay: cards.capturePlay && rules.capturePlay,
    discardPlay: cards.discardPlay && rules.discardPlay,
  };
}

/** The same cards as a game begins. The players need not be asked about a house rule that they set for it. */
export function withChosenRules(rules: HouseRules, cards: OurCards): OurCards {
  const chosen = ASKED_SETTINGS.filter((key) => rules[key] !== EDITION_RULES[rules.edition][key]);
  return { ...cards, ...Object.fromEntries(chosen.map((key) => [key, rules[key]])) };
}

/** Rules that someone chose outrank a remembered answer, unless set-up is told otherwise. */
export function keepsAnswersByDefault(rules: HouseRules): boolean {
  return sameRules(rules, EDITION_RULES[rules.edition]);
}
