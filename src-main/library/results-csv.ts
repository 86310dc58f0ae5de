import { hasLength, hasRounds, isCounted, type GameSummary } from '@shared/library/games';
import { BOT_NAMES } from '@shared/play/players';
import { english } from '@shared/text/english';
import { colorName } from '@shared/text/names';
import { BYTE_ORDER_MARK, csvLines, type Separator } from '../files/csv-lines';
import { guardText } from '../files/spreadsheet-text';
import { localTime } from '../files/local-time';

const COLUMNS = [
  'Game',
  'Started',
  'Mode',
  'Players',
  'Rounds',
  'Minutes',
  'Ending',
  'Counted',
  'Seat',
  'Player',
  'Bot',
  'Won',
  'Sets',
  'Colors',
  'Note',
  'Assisted',
  'Fewer sets',
  'Starting mana',
];

export function resultsHeading(separator: Separator): string {
  return BYTE_ORDER_MARK + csvLines([COLUMNS], separator);
}

/** A row for each player. */
export function resultRows(game: GameSummary, separator: Separator): string {
  const about = [
    game.id,
    localTime(game.startedAt),
    english.t(`library.mode.${game.mode}`),
    game.players.length,
    hasRounds(game) ? game.round : '',
    hasLength(game) ? Math.round(game.playMs / 60_000) : '',
    game.result?.reason ?? 'unfinished',
    Number(isCounted(game)),
  ];
  const rows = game.players.map(({ name, bot, won, sets, assisted, handicap }, seat) => [
    ...about,
    seat + 1,
    guardText(name),
    bot ? BOT_NAMES[bot] : '',
    Number(won),
    sets.length,
    sets.map(colorName).map(english.say).join(' '),
    guardText(game.note),
    Number(assisted),
    handicap?.fewerSets ?? 0,
    handicap?.mana ?? 0,
  ]);
  return csvLines(rows, separator);
}
