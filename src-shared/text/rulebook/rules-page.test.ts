import { expect, test } from 'vitest';
import { isOfficial } from '../../data/refusal';
import { kindOf } from '../../game/cards';
import { FAMILY_DECK } from '../../game/family-deck';
import {
  CHOICE_SETTINGS,
  DEFAULT_RULES,
  EDITION_RULES,
  NUMBER_SETTINGS,
  settingsInWords,
} from '../../game/house-rules';
import { STANDARD_DECK } from '../../game/standard-deck';
import { EDITION_DECKS } from '../../workshop/built-ins';
import { differencesBetween } from '../../workshop/differences';
import { cardText } from '../card-text';
import { english } from '../english';
import { kindName } from '../names';
import { basicsFor } from './basics';
import { rulesOf } from './rules';
import { matches } from './search';

const { say } = english;
const RULES = rulesOf(DEFAULT_RULES);
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(say).join(' | ')} |`).join('\n');
const ruleTable = (rules) =>
  table(
    ['Id', 'Subject', 'Rule'],
    rules.map(({ id, title, text }) => [id, title, text]),
  );
const deckTable = ({ cards, setSizes }) =>
  table(
    ['Card', 'Type', 'Copies', '◇', 'Text'],
    cards.map((card) => [
      card.name,
      kindName(kindOf(card)),
      String(card.copies),
      String(card.value),
      cardText(card, setSizes),
    ]),
  );
const choices = (key) =>
  key in NUMBER_SETTINGS
    ? `${NUMBER_SETTINGS[key].min}–${NUMBER_SETTINGS[key].max}`
    : Object.values(CHOICE_SETTINGS[key].options).map(say).join(' / ');

const sideOf = (edition) => ({ deck: EDITION_DECKS[edition].deck, rules: EDITION_RULES[edition] });
function differences(edition, next) {
  const later = rulesOf(EDITION_RULES[next]);
  const rows = differencesBetween(sideOf(edition), sideOf(next), english);
  const reworded = rulesOf(EDITION_RULES[edition]).filter(
    ({ text }, at) => say(text) !== say(later[at].text),
  );
  return [
    `### The ${edition} edition`,
    table(
      ['Setting or card', `In the ${edition}`, `In the ${next}`],
      rows.map(({ subject, from, to }) => [subject, from, to]),
    ),
    ruleTable(reworded),
  ];
}

test('the rules page is the in-app rulebook', async () => {
  const page = [
    '<!-- Generated from src-shared/text/rulebook. To refresh it: npm run test:unit -- rules-page -u -->',
    '# Rules',
    'Official rules (O) come from the game’s authors. Rulings (R) and the standard deck are this project’s own answers where those rules are silent. ◇ is mana. In the app, F1 opens the same text with the current game’s settings.',
    '## How to play',
    ...basicsFor(DEFAULT_RULES, STANDARD_DECK).map(
      ({ title, text, rules }) => `**${say(title)}.** ${say(text)} (${rules.join(', ')})`,
    ),
    '## Official rules',
    ruleTable(RULES.filter(({ id }) => isOfficial(id))),
    '## Rulings',
    ruleTable(RULES.filter(({ id }) => !isOfficial(id))),
    '## Settings',
    table(
      ['Setting', 'Rule', 'Default', 'Choices'],
      settingsInWords(DEFAULT_RULES).map(({ key, label, rule, value }) => [label, rule, value, choices(key)]),
    ),
    '## Standard deck',
    deckTable(STANDARD_DECK),
    '## Family deck',
    'The **Family** preset plays this deck to two sets. Every set is three cards.',
    deckTable(FAMILY_DECK),
    '## Older editions',
    'Everything above is the third edition. For an older one, pick its deck under **More** in set-up, or pass `--edition` on the command line. Each is given by how it differs from the next. The rulebook and `deck export` list its cards in full.',
    ...differences('second', 'third'),
    ...differences('first', 'second'),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/rules.md');
});

test.each([
  [{}, /later turn, with no further play.+only by capturing it at once/],
  [{ capturePlay: 'always' }, /Each of the two is a play\. Or pay on a later turn: /],
  [{ captureBy: 'claim' }, /until the end of your next turn/],
  [{ spellPlay: 'play' }, /but deck cards are free/],
  [{ calmCards: 0, dusk: 'draw' }, /as soon as it is drawn\. .+in a draw/],
  [{ calmCards: 2 }, /count off 2 cards for each player/],
])('the rulebook follows the settings %j', (changes, expected) => {
  const rules = { ...DEFAULT_RULES, ...changes };
  const parts = [...basicsFor(rules, STANDARD_DECK), ...rulesOf(rules)];
  expect(parts.map(({ text }) => say(text)).join('\n')).toMatch(expected);
});

test('every rule that the source cites is in the rulebook', () => {
  const known = RULES.map(({ id }) => id);
  const sources = import.meta.glob(['../../../src-*/**/*.{ts,svelte}', '!**/*.test.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const cited = Object.values(sources).flatMap((source) => source.match(/(?<=['"])[OR]\d+(?=['"])/g) ?? []);
  expect(cited.length).toBeGreaterThan(100);
  expect(cited.filter((id) => !known.includes(id))).toEqual([]);
});

test.each([
  ['COLOUR', 'a color card', true],
  ['gray def', 'Grey has a defense', true],
  ['R1', 'R12', false],
  ['ward', 'toward', false],
  ['', 'anything', true],
])('searching for “%s” in “%s”', (query, text, found) => {
  expect(matches(query, text)).toBe(found);
});
