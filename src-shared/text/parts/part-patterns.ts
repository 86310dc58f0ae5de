// What may be typed for each part: the words of its English sentence, in order. Some may be left out.
import { everyForm } from '../../game/effects/grammar';
import type { Part, Who } from '../../game/effects/parts';
import { english } from '../english';
import { partText } from './part-text';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** Each way to name players becomes one word: `@` and who they are. */
const PLAYERS: [RegExp, Who][] = [
  [/\b(whoever has the most mana|(the )?(richest player|player with the most mana))\b/g, 'richest'],
  [/\b(the )?(next player|player (to|on) your left)\b/g, 'next'],
  [/\b(the )?(previous player|player (to|on) your right)\b/g, 'previous'],
  [/\b((every|all|each) (opponents?|other players?)|(your )?opponents|everyone else)\b/g, 'opponents'],
  [/\b((every|all|each) players?|everyone|everybody)\b/g, 'everyone'],
  [/\b((an|one|that) )?(?<!@)opponent\b/g, 'opponent'],
];

const SAME_AS: [RegExp, string][] = [
  [/\b(the|must|set-up)\b|[,;!"“”]/g, ' '],
  [/colour/g, 'color'],
  [/\b(trade|exchange)(?= hands\b)/g, 'swap'],
  [/\ball\b/g, 'every'],
  [/\binto\b/g, 'to'],
  [/\bon(?= +you\b)/g, 'against'],
  [/\b(your|their) choice/g, '$1choice'],
  [/^ *(you )? *gains? (.*?)(more )?plays?( this turn)?/, 'you have $2 more plays this turn'],
  [/\b(you|they) have\b/g, '$1have'],
  [/\b(pool|mana) cards?\b/g, 'manacard'],
  [/\bloose cards?\b/g, 'loose color'],
  // A file in another encoding has lost its ◇.
  [/[◇?\ufffd] ?(\d+)/g, ' $1 mana'],
  [/\bpays? +(\w+( mana)?) to you\b/g, 'pay you $1'],
];

/** These may be left out of any part. */
const SMALL_WORDS = new Set(
  '1 that this of from to in at against and your complete partition next played'.split(' '),
);

/** Without the ending of a plural or of "draws". */
export function stemOf(word: string): string {
  return word.startsWith('@') || word === 'this' ? word : word.replace(/(?<=ss)es$|(?<=\p{L}[^s])s$/u, '');
}

/** Every word, number and sign, each in one spelling. "They" is the last player named, at first `named`. */
export function wordsOf(clause: string, named: Who | null): string[] {
  let text = clause.replace(/['’]s\b|(?<=s)['’]/g, '');
  for (const [phrase, who] of PLAYERS) text = text.replace(phrase, `@${who}`);
  for (const [from, to] of SAME_AS) text = text.replace(from, to);
  let last = named && `@${named}`;
  return (text.match(/that player\b|@?\p{L}+|[-−]?\d+(?:\.\d+)?|\S/gu) ?? []).map((word) => {
    if (/^@./.test(word)) return (last = word);
    if (/^(they|them|their|that player)$/.test(word)) return last ?? word;
    if (word === 'a' || word === 'an') return '1';
    return NUMBERS.includes(word) ? String(NUMBERS.indexOf(word)) : word.replace('−', '-');
  });
}

/** Stands for the amount while a part's own sentence is taken apart. */
const AMOUNT = 77;

interface Pattern {
  form: Part;
  words: string[];
  /** Made when first needed. */
  typed?: RegExp;
}

/** Whether a word is plain from the others: who chooses, that a card is from a hand, or that a sum is mana. */
function mayGoUnsaid({ form, words }: Pattern, at: number): boolean {
  const word = words[at];
  const isFromHand = form.does === 'discardDown' || ('what' in form && form.what === 'hand');
  if (word === 'card') return form.does !== 'give' && form.does !== 'take';
  if (word === 'hand') return isFromHand && words[0] !== 'look';
  if (word === 'mana') return words[at - 1] === String(AMOUNT);
  if (word === 'yourchoice') return form.does === 'take';
  if (word === 'theirchoice') return true;
  // The "their" of "skips their turn".
  if (word.startsWith('@')) return at > 0 && words[0] === word;
  return SMALL_WORDS.has(word);
}

function expressionOf(pattern: Pattern): RegExp {
  const pieces = pattern.words.map((word, at) => {
    // With no number, the thing must be named: "discard your hand" is not "discard a card from your hand".
    if (word === String(AMOUNT)) return `(?:(-?\\d+) |(?=(?!mana )${pattern.words[at + 1]} ))`;
    const spelled = word === 'to' || word === 'from' ? `(?:${word}|in) ` : `${word} `;
    return mayGoUnsaid(pattern, at) ? `(?:${spelled})?` : spelled;
  });
  return new RegExp(`^${pieces.join('')}$`);
}

/** The verb, and its subject if that is not you. */
function openingOf([first, second]: string[]): string {
  return first?.startsWith('@') ? `${first} ${second}` : first;
}

let known: { byOpening: Map<string, Pattern[]>; words: Set<string>; uncounted: Pattern[] } | undefined;

function vocabulary(): NonNullable<typeof known> {
  if (known) return known;
  known = { byOpening: new Map(), words: new Set(), uncounted: [] };
  for (const form of everyForm()) {
    const sentence = english.say(partText('amount' in form ? { ...form, amount: AMOUNT } : form));
    const words = wordsOf(sentence.toLowerCase().replace(/, rounded down|\.$/g, ''), null).map(stemOf);
    const pattern = { form, words };
    const alike = known.byOpening.get(openingOf(words)) ?? [];
    known.byOpening.set(openingOf(words), [...alike, pattern]);
    for (const word of words) known.words.add(word);
    if (!('per' in form)) known.uncounted.push(pattern);
  }
  return known;
}

export function isKnown(word: string): boolean {
  return /^-?\d+$/.test(word) || vocabulary().words.has(stemOf(word));
}

/** Whether it names something that cards do or act on. */
export function isGameWord(word: string): boolean {
  return vocabulary().words.has(stemOf(word)) && !SMALL_WORDS.has(word) && !/^(for$|with$|@)/.test(word);
}

/** The part whose pattern accounts for every one of these words. */
export function partSaid(words: string[]): Part | null {
  const typed = `${words.map(stemOf).join(' ')} `.replace(/\bpay(?= \d| half)/, 'lose');
  for (const pattern of vocabulary().byOpening.get(openingOf(typed.split(' '))) ?? []) {
    const match = (pattern.typed ??= expressionOf(pattern)).exec(typed);
    if (!match) continue;
    const { form } = pattern;
    if (match[1] !== undefined) return { ...form, amount: Number(match[1]) } as Part;
    // "Draw cards" does not say how many.
    return 'amount' in form && words.some((word) => /^(.*card|color|set|ward|play)s$/.test(word))
      ? null
      : form;
  }
  return null;
}

export function nearestPart(words: string[]): Part {
  const stems = words.map(stemOf);
  const { byOpening, uncounted } = vocabulary();
  let nearest = uncounted[0].form;
  let best = -Infinity;
  for (const pattern of byOpening.get(openingOf(stems)) ?? uncounted) {
    const likeness =
      3 * new Set(pattern.words.filter((word) => stems.includes(word))).size - pattern.words.length;
    if (likeness > best) [nearest, best] = [pattern.form, likeness];
  }
  return nearest;
}
