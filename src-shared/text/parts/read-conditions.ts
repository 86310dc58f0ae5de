// Takes the condition out of a typed English sentence: "if they ward, …", "… if you have a set", "everyone with a ward …".
import type { Condition } from '../../game/effects/parts';

const SAME_AS: [RegExp, string][] = [
  [/n['’]t\b/g, ' not'],
  [/\b(that (opponent|player)|the (defender|target))\b/g, 'they'],
  [/\b(the|this) attack\b/g, 'it'],
  [/\b(set-up|set up|complete) | set up$/g, ''],
  [/\bhas\b/g, 'have'],
  [/\bdoes\b/g, 'do'],
  [/\bdo not have (a|any)\b/g, 'have no'],
  [/\bany\b/g, 'a'],
  [/\b(ward|set|hit|defend)s\b/g, '$1'],
  [/\bdefend\b|\b(use|spend|play)s? a ward\b/g, 'ward'],
];

const SAID: Record<Condition, string> = {
  youHaveWard: 'you have a ward',
  youHaveNoWard: 'you have no ward',
  youHaveSet: 'you have a set',
  youHaveNoSet: 'you have no set',
  theyHaveWard: 'they have a ward',
  theyHaveNoWard: 'they have no ward',
  theyHaveSet: 'they have a set',
  theyHaveNoSet: 'they have no set',
  theyLead: 'they have more set than you',
  warded: 'they ward',
  unwarded: 'they do not ward',
  hit: 'it hit',
  lost: 'it is lost',
};

function conditionSaid(words: string): Condition | undefined {
  const said = SAME_AS.reduce((text, [from, to]) => text.replace(from, to), words.trim());
  return (Object.keys(SAID) as Condition[]).find((condition) => SAID[condition] === said);
}

/** Players, and what they must have. It must be in the sentence's first clause. */
const PLAYERS_WITH =
  /^((?:(?!\b(?:and|then)\b)[^,;])*?\b(?:opponents?|players?|everyone(?: else)?|everybody)) (with|without|who has|who have) ((?:an?|any|no|more) (?:set-up |complete )?(?:ward|set)s?(?: than you)?)\b(.*)$/;

export interface Conditional {
  /** The sentence without its condition. One that is not understood stays in it, and is refused with it. */
  rest: string;
  onlyIf?: Condition;
  /** The condition ends the sentence, so it is not clear how many clauses it covers. */
  isLast?: true;
}

export function conditionIn(sentence: string): Conditional {
  const [, opening = '', after] = /^ *if ([^,]+),(.*)$/.exec(sentence) ?? [];
  const first = conditionSaid(opening);
  if (first) return { rest: after, onlyIf: first };

  const [, before, ending = ''] = /^(.*) if ([^,]+)$/.exec(sentence) ?? [];
  const last = conditionSaid(ending);
  if (last) return { rest: before, onlyIf: last, isLast: true };

  const [, players, link, thing, deed] = PLAYERS_WITH.exec(sentence) ?? [];
  const theirs = thing
    ? conditionSaid(`they ${link === 'without' ? 'do not ' : ''}have ${thing}`)
    : undefined;
  return theirs ? { rest: players + deed, onlyIf: theirs } : { rest: sentence };
}
