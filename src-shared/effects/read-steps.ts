// Reads steps as people type them: the card's own sentences, with the small words free to vary.
import { everyForm } from './grammar';
import type { Part } from './parts';
import { stepInWords } from './step-words';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const SMALL_WORDS = new Set(
  `a an the that this of from to into in on at against and then must card cards their they has have
  complete partition next played player players`.split(/\s+/),
);
const SAME_AS: [RegExp, string][] = [
  [/when drawn:?|rounded down|uses no play|set-up|['’]s\b/g, ' '],
  [/colour/g, 'color'],
  [/\b(every|all|each) (opponent|other player)s?\b/g, 'each opponent'],
  [/\b(every|all|each) players?\b/g, 'everyone'],
  [/\ball\b/g, 'every'],
  [/\b(your|their) choice/g, '$1choice'],
  [/\b(you|they) have\b/g, '$1have'],
  [/\bpool cards?\b/g, 'mana card'],
  [/\bpays?(?=\W+\d)/g, 'lose'],
  [/\bloose cards?\b/g, 'loose color'],
  [/^\s*(?:you )?gain (.*?)(?:more )?plays?(?: this turn)?/, 'youhave $1 more plays this turn'],
  [/^\s*you\b/, ''],
];

/** The words that tell one step from another, and the numbers among them. */
function gistOf(sentence: string): { words: string[]; numbers: number[] } {
  const text = SAME_AS.reduce(
    (its, [from, to]) => its.replace(from, to),
    sentence.normalize('NFKC').toLowerCase(),
  );
  const tokens = (text.match(/\p{L}+|[-−]?\d+/gu) ?? []).map((token) =>
    NUMBERS.includes(token) ? String(NUMBERS.indexOf(token)) : token,
  );
  const isNumber = (token = ''): boolean => /\d/.test(token);
  // "2 mana" is ◇2, but "2 mana cards" are cards.
  const isUnit = (at: number): boolean =>
    tokens[at] === 'mana' && isNumber(tokens[at - 1]) && !/^card/.test(tokens[at + 1] ?? '');
  return {
    words: tokens
      .filter((token, at) => !isNumber(token) && !SMALL_WORDS.has(token) && !isUnit(at))
      .map((word) => word.replace(/(?<=ss)es$|(?<!s)s$/, '')),
    numbers: tokens
      .filter(isNumber)
      .map((token) => Number(token.replace('−', '-')))
      .filter((number) => number !== 1),
  };
}

let known: Map<string, Part> | undefined;

/** What may go unsaid: that you choose what you take and others what they lose, and that a card is from a hand. */
function unsaidIn(form: Part, words: string[]): string[] {
  const isFromHand = 'what' in form && form.what === 'hand' && words[0] !== 'look';
  return ['your', words[0] === 'take' ? 'yourchoice' : 'theirchoice', ...(isFromHand ? ['hand'] : [])];
}

function formsByGist(): Map<string, Part> {
  if (known) return known;
  known = new Map();
  for (const form of everyForm()) {
    const { words } = gistOf(stepInWords(form));
    const gists = unsaidIn(form, words).reduce(
      (some, unsaid) => some.flatMap((gist) => [gist, gist.filter((word) => word !== unsaid)]),
      [words],
    );
    for (const gist of gists) known.set(gist.join(' '), form);
  }
  return known;
}

function stepIn(sentence: string): Part | null {
  const { words, numbers } = gistOf(sentence);
  const form = formsByGist().get(words.join(' '));
  if (!form || numbers.length > Number('amount' in form)) return null;
  // The gist drops the unit, and "discards 2 mana" must not be read as two cards.
  const [head] = sentence.split(/for each/i);
  if ((form.does === 'pay' ? /card/i : /◇|\bmana\b(?! card)/i).test(head.replace(/most mana/i, '')))
    return null;
  return 'amount' in form ? { ...form, amount: numbers[0] ?? 1 } : form;
}

/** One sentence may join several steps. */
function stepsIn(sentence: string): Part[] | null {
  const whole = stepIn(sentence);
  if (whole) return [whole];
  for (const { index, 0: joint } of sentence.matchAll(/[;,]|\b(?:and|then)\b/gi)) {
    const first = stepIn(sentence.slice(0, index));
    const rest = first && stepsIn(sentence.slice(index + joint.length).replace(/^\s*(and|then)\b/i, ''));
    if (first && rest) return [first, ...rest];
  }
  return null;
}

function nearestTo(sentence: string): string {
  const { words } = gistOf(sentence);
  let [nearest, best] = [everyForm()[0], -Infinity];
  for (const [gist, form] of formsByGist()) {
    const its = gist.split(' ');
    const likeness = 3 * new Set(its.filter((word) => words.includes(word))).size - its.length;
    if (likeness > best) [nearest, best] = [form, likeness];
  }
  return stepInWords(nearest);
}

/** The steps, or the first sentence that is none, with the step that is most like it. */
export function readSteps(text: string): Part[] | { unread: string; nearest: string } {
  const steps: Part[] = [];
  for (const sentence of text.split(/\.(?!\d)|\n/)) {
    if (gistOf(sentence).words.length === 0 && !/\d/.test(sentence)) continue;
    const found = stepsIn(sentence);
    if (!found) return { unread: sentence.trim(), nearest: nearestTo(sentence) };
    steps.push(...found);
  }
  return steps;
}
