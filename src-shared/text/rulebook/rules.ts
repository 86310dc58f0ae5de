import type { RuleId } from '../../data/refusal';
import type { Edition } from '../../game/house-rules';
import type { Key, Phrase } from '../phrase';
import RULES from '../en/rules.json' with { type: 'json' };

export interface Rule {
  id: RuleId;
  title: Phrase;
  text: Phrase;
}

const IDS = Object.keys(RULES).flatMap((key) => key.match(/^\w+(?=\.title$)/) ?? []) as RuleId[];

/** The authors’ rules in this project’s words, and then its own rulings, in the catalog’s order. */
export function rulesOf(edition: Edition): Rule[] {
  return IDS.map((id) => {
    const own = `${id}.${edition}Edition`;
    const text = own in RULES ? own : `${id}.text`;
    return { id, title: { key: `rules.${id}.title` as Key }, text: { key: `rules.${text}` as Key } };
  });
}
