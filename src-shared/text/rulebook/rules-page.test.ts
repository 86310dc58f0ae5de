import { expect, test } from 'vitest';
import { isOfficial } from '../../data/refusal';
import { kindOf } from '../../game/cards';
import { FIRST_EDITION_DECK } from '../../game/first-edition-deck';
import { CHOICE_SETTINGS, DEFAULT_RULES, NUMBER_SETTINGS, settingsInWords } from '../../game/house-rules';
import { STANDARD_DECK } from '../../game/standard-deck';
import { cardText } from '../card-text';
import { english } from '../english';
import { kindName } from '../names';
import { basicsFor } from './basics';
import { rulesOf } from './rules';
import { matches } from './search';

const { say } = english;
const RULES = rulesOf('second');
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

test('the rules page is the in-app rulebook', async () => {
  const { setSizes } = STANDARD_DECK;
  const page = [
    '<!-- Generated from src-shared/text/rulebook. To refresh it: npm run test:unit -- rules-page -u -->',
    '# Rules',
    'Official rules (O) come from the game’s authors. Rulings (R) and the standard deck are this project’s own answers where those rules are silent. ◇ is mana. In the app, F1 opens the same text with the current game’s settings.',
    '## How to play',
    ...basicsFor(DEFAULT_RULES, setSizes).map(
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
    '## The first edition',
    'Choose **First edition deck** in set-up, or `--edition first` on the command line. Anyone may capture a conjured color at once, and these rulings differ:',
    ruleTable(rulesOf('first').filter(({ text }, index) => say(text) !== say(RULES[index].text))),
    deckTable(FIRST_EDITION_DECK),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/rules.md');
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
