import { pointsInWords, type Standings } from '@shared/ratings/seasons';
import { english } from '@shared/text/english';
import { BYTE_ORDER_MARK, csvLines, type Separator } from '../files/csv-lines';
import { guardText } from '../files/spreadsheet-text';

const COLUMNS = ['Standings', 'Place', 'Player', 'Points', 'Wins', 'Games', 'Rating', 'Margin', 'Change'];

export function standingsCsv({ title, rows }: Standings, separator: Separator): string {
  const cells = rows.map(({ place, name, points, wins, games, rating, change }) => [
    guardText(english.say(title)),
    place,
    guardText(name),
    // A spreadsheet that wants semicolons wants a decimal comma, and would read 1.5 as a date.
    pointsInWords(points, english.locale).replace('.', separator === ';' ? ',' : '.'),
    wins,
    games,
    ...(rating ? [rating.value, rating.margin, change].map(Math.round) : ['', '', '']),
  ]);
  return BYTE_ORDER_MARK + csvLines([COLUMNS, ...cells], separator);
}
