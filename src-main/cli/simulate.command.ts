import { parseArgs } from 'node:util';
import { deckProblems } from '@shared/game/deck-problems';
import {
  CHOICE_SETTINGS,
  EDITION_RULES,
  EDITIONS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  NUMBER_SETTINGS,
  type Edition,
  type HouseRules,
} from '@shared/game/house-rules';
import { Refused } from '@shared/data/refusal';
import { english } from '@shared/text/english';
import { anyOf, commas, msg } from '@shared/text/phrase';
import { EDITION_DECKS } from '@shared/workshop/built-ins';
import { asManaOnly, manaOnlyNote, tableOnlyNames } from '@shared/workshop/mana-only';
import { BOTS, DEFAULT_PLAYOUTS, MOST_ROUNDS, type Bot } from '../bots/match';
import { simulate, type Summary } from '../bots/simulation';
import { habitFindings } from '../decks/lab/habit-trials';
import { Tally } from '../decks/lab/tally';
import { materialsOf } from '../engine/digital/game';
import { PROGRAM, type Command } from './command';
import { readDeckFile } from './deck-file';
import { EDITION_OPTION, editionNamed } from './edition';
import { healthInWords, healthReport } from './health-report';
import { wholeNumber } from './whole-number';

const { say, t } = english;
const NUMBERS = new Map(Object.entries(NUMBER_SETTINGS));
const CHOICES = new Map(
  Object.entries(CHOICE_SETTINGS).map(([key, { options }]) => [key, Object.keys(options)]),
);

const USAGE = t('simulate.usage', {
  program: PROGRAM,
  fewest: MIN_PLAYERS,
  most: MAX_PLAYERS,
  bots: commas(BOTS),
  playouts: DEFAULT_PLAYOUTS,
  rules: [
    ...[...NUMBERS].map(
      ([key, { min, max }]) => `  ${key.padEnd(19)}${t('simulate.usage.range', { min, max })}`,
    ),
    ...[...CHOICES].map(([key, options]) => `  ${key.padEnd(19)}${options.join(', ')}`),
  ].join('\n'),
});

function seatedBots(names: string, players: string | undefined): Bot[] {
  const bots = names.split(',').map((name) => {
    const bot = BOTS.find((known) => known === name.trim().toLowerCase());
    if (!bot) throw new Refused(msg('simulate.noSuchBot', { name, bots: anyOf(BOTS) }));
    return bot;
  });
  const implied = bots.length === 1 ? 4 : Math.min(bots.length, MAX_PLAYERS);
  const seats = wholeNumber('--players', players ?? String(implied), MIN_PLAYERS, MAX_PLAYERS);
  if (bots.length === 1) return Array<Bot>(seats).fill(bots[0]);
  if (bots.length === seats) return bots;
  throw new Refused(msg('simulate.botsForSeats', { count: bots.length, seats }));
}

function houseRule(written: string): [string, string | number] {
  const [, key = written, value = ''] = /^(.*?)=(.*)$/s.exec(written) ?? [];
  const range = NUMBERS.get(key);
  if (range) return [key, wholeNumber(key, value, range.min, range.max)];
  const options: string[] | undefined = key === 'edition' ? EDITIONS : CHOICES.get(key);
  if (!options)
    throw new Refused(
      msg('simulate.noSuchRule', { name: key, rules: anyOf([...NUMBERS.keys(), ...CHOICES.keys()]) }),
    );
  if (!options.includes(value))
    throw new Refused(msg('simulate.mustBeOneOf', { name: key, options: anyOf(options), given: value }));
  return [key, value];
}

/** `--rule edition=NAME` decides what a spell costs, unless `spellPlay` does. */
function rulesFrom(edition: Edition, written: string[]): HouseRules {
  const changes = Object.fromEntries(written.map(houseRule));
  const rules: HouseRules = { ...EDITION_RULES[edition], ...changes };
  return { ...rules, spellPlay: EDITION_RULES[rules.edition].spellPlay, ...changes };
}

function readable({ winsByBot, winRateByBot, ...summary }: Summary, bots: Bot[]): string {
  const number = (amount: number): string => amount.toLocaleString('en');
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const ofGames = (amount: number): string => `${number(amount)} (${percent(amount / summary.games)})`;
  const totals = t('simulate.totals', {
    ...summary,
    players: bots.length,
    bySets: ofGames(summary.endedBySets),
    atDusk: ofGames(summary.endedAtDusk),
    cutShort: ofGames(summary.unfinished),
    mostRounds: MOST_ROUNDS,
    byDealer: ofGames(summary.dealerWins),
  });
  const rows = Object.entries(winRateByBot).map(([bot, { rate, low, high }]) => {
    const seats = number(bots.filter((seated) => seated === bot).length);
    const cells = [seats, number(winsByBot[bot]), percent(rate)].map((cell) => cell.padStart(9));
    return bot.padEnd(15) + cells.join('') + `${percent(low)}–${percent(high)}`.padStart(16);
  });
  return [totals, '', t('simulate.headings'), ...rows].join('\n');
}

export const command: Command = {
  summary: t('simulate.summary'),
  usage: USAGE,
  async run(args) {
    const { values } = parseArgs({
      args,
      options: {
        players: { type: 'string' },
        games: { type: 'string', default: '100' },
        bots: { type: 'string', default: 'adept' },
        seed: { type: 'string', default: '1' },
        playouts: { type: 'string', default: String(DEFAULT_PLAYOUTS) },
        rule: { type: 'string', multiple: true, default: [] },
        deck: { type: 'string' },
        'mana-only': { type: 'boolean' },
        ...EDITION_OPTION,
        health: { type: 'boolean' },
        'habit-deals': { type: 'string' },
        json: { type: 'boolean' },
      },
    });
    const bots = seatedBots(values.bots, values.players);
    const games = wholeNumber('--games', values.games, 1, 10_000_000);
    const seed = wholeNumber('--seed', values.seed, 0, 2 ** 32 - 1);
    const playouts = wholeNumber('--playouts', values.playouts, 1, 1_000_000);
    const edition = editionNamed(values.edition);
    const rules = rulesFrom(edition, values.rule);
    const given = values.deck === undefined ? EDITION_DECKS[edition].deck : await readDeckFile(values.deck);
    const deck = values['mana-only'] ? asManaOnly(given) : given;
    const deals = values['habit-deals'] ?? String(Math.ceil(games / 2));
    const habitDeals = wholeNumber('--habit-deals', deals, 0, 10_000_000);
    const problems = deckProblems(deck, rules, bots.length, 'digital').map(({ message }) => say(message));
    const offer = tableOnlyNames(deck).length > 0 ? [t('simulate.addManaOnly')] : [];
    if (problems.length > 0) throw new Refused(problems.toSpliced(1, 0, ...offer).join('\n'));

    const materials = materialsOf(deck, rules);
    const tally = values.health ? new Tally(materials, bots.length) : undefined;
    const summary = simulate({ materials, bots, games, seed, playouts, watch: tally?.add.bind(tally) });
    const findings = tally && { ...tally.findings(), habits: habitFindings(materials, habitDeals, seed) };
    const health = findings && healthReport(findings, deck);
    const setup = { players: bots.length, bots, seed, playouts, deck: deck.name, rules };
    const parts = values.json
      ? [JSON.stringify({ ...summary, ...setup, manaOnly: deck.manaOnly, health }, null, 2)]
      : [say(manaOnlyNote(deck) ?? ''), readable(summary, bots), health && healthInWords(health)];
    console.log(parts.filter(Boolean).join('\n\n'));
    return 0;
  },
};
