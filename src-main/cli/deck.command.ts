import { parseArgs } from 'node:util';
import { cardText } from '@shared/text/card-text';
import { mana } from '@shared/text/figures';
import { kindName } from '@shared/text/names';
import { kindOf, type Deck } from '@shared/game/cards';
import { problemsAtAnyTable } from '@shared/game/deck-problems';
import { ENCODINGS, type Encoding } from '@shared/app/encodings';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { Refused } from '@shared/data/refusal';
import { anyOf, msg } from '@shared/text/phrase';
import { EDITION_DECKS } from '@shared/workshop/built-ins';
import { DECK_FORMATS } from '@shared/workshop/deck-file';
import { deckSize } from '@shared/workshop/saved-deck';
import { checkDeckFile } from '../decks/read-deck-file';
import { writeDeck } from '../decks/write-deck';
import { PROGRAM, type Command } from './command';
import { deckOf, printed, warningsOf } from './deck-file';
import { EDITION_OPTION, editionNamed } from './edition';
import { MATCHING_OPTIONS, matchingOf, surveyAsJson, surveyInWords } from './matching';

const usage = msg('deckCommand.usage', { program: PROGRAM });
const FILE_OPTIONS = { encoding: { type: 'string' }, ...MATCHING_OPTIONS } as const;

/** A flag's value, in any letter case. */
function chosen<T extends string>(flag: string, given: string, options: readonly T[]): T {
  const found = options.find((option) => option === given.toLowerCase());
  if (found) return found;
  throw new Refused(msg('deckCommand.badValue', { flag, options: anyOf(options), given }));
}

function encodingNamed(name: string | undefined): Encoding | undefined {
  return name === undefined ? name : chosen('--encoding', name, ENCODINGS);
}

async function exportDeck(args: string[]): Promise<number> {
  const options = {
    format: { type: 'string', default: 'json' },
    ...EDITION_OPTION,
    ...FILE_OPTIONS,
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const format = chosen('--format', values.format, DECK_FORMATS);
  if (positionals.length > 1) throw new Refused(msg('deckCommand.oneToExport', { usage }));
  const encoding = encodingNamed(values.encoding);
  const reading =
    positionals.length > 0 ? await checkDeckFile(positionals[0], encoding, matchingOf(values)) : null;
  if (reading?.survey) console.warn(surveyInWords(reading.survey));
  const deck = reading ? deckOf(reading, positionals[0]) : EDITION_DECKS[editionNamed(values.edition)].deck;
  process.stdout.write(writeDeck(deck, format, reading?.pictures));
  return 0;
}

function table(deck: Deck): string {
  const width = Math.max(...deck.cards.map(({ name }) => name.length));
  const lines = deck.cards.map((card) =>
    [
      `${String(card.copies).padStart(4)} ×`,
      card.name.padEnd(width),
      printed(kindName(kindOf(card))).padEnd(11),
      mana(card.value).padEnd(3),
      printed(cardText(card, deck.setSizes)).replaceAll('\n', ' / '),
    ].join(' '),
  );
  const heading = msg('deckCommand.heading', { name: deck.name, size: deckSize(deck) });
  return [printed(heading), ...lines].join('\n');
}

async function checkDeck(args: string[]): Promise<number> {
  const options = { json: { type: 'boolean' }, strict: { type: 'boolean' }, ...FILE_OPTIONS } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1) throw new Refused(msg('deckCommand.oneToCheck', { usage }));
  const reading = await checkDeckFile(positionals[0], encodingNamed(values.encoding), matchingOf(values));
  const { deck, survey } = reading;
  const problems = reading.problems.map((problem) => ({ ...problem, message: printed(problem.message) }));
  const aboutPlay = deck ? problemsAtAnyTable(deck, DEFAULT_RULES, 'digital') : [];
  const warnings = [...warningsOf(reading), ...aboutPlay.map(({ message }) => message)].map(printed);
  const ok = deck !== null && !(values.strict && warnings.length > 0);
  if (values.json) {
    const read = deck && {
      name: deck.name,
      size: deckSize(deck),
      setSizes: deck.setSizes,
      cards: deck.cards,
    };
    const matched = survey && surveyAsJson(survey);
    console.log(JSON.stringify({ ok, ...read, problems, warnings, matched }, null, 2));
  } else {
    if (survey) console.error(surveyInWords(survey));
    if (deck) console.log(table(deck));
    for (const { message } of problems) console.error(message);
    if (!survey && problems.some(({ row }) => row)) console.error(printed(msg('deckCommand.tryMatch')));
    for (const warning of warnings) console.error(printed(msg('deckCommand.warning', { warning })));
  }
  return ok ? 0 : 1;
}

export const command: Command = {
  summary: msg('deckCommand.summary'),
  usage,
  run([action, ...args]) {
    if (action === 'export') return exportDeck(args);
    if (action === 'check') return checkDeck(args);
    throw new Refused(msg('deckCommand.noAction', { usage }));
  },
};
