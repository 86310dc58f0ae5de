// A health report as lists of figures, for charts, for comparing two and for a spreadsheet.
import { COLORS } from '../game/colors';
import { cardName, colorName } from '../text/names';
import { msg, type Phrase } from '../text/phrase';
import { HABITS } from './lab';
import { TABLE_MEANS, type Share, type Mean, type Health } from './lab-report';

const ENDINGS = ['sets', 'dusk', 'unfinished'] as const;

export type Chart = 'endings' | 'seats' | 'colors' | 'laid' | 'habits' | 'drawn' | 'played' | 'used';

/** A share, and the seat, color, card or the like that it is of. */
type NamedShare = [subject: Phrase, share: Share | null];

/** Every share of a report, by the chart that it belongs in. */
export function chartsOf(health: Health): Record<Chart, NamedShare[]> {
  const { endings, seats, colors, cards, habits } = health;
  return {
    endings: ENDINGS.map((ending) => [msg(`lab.ending.${ending}`), endings[ending]]),
    seats: seats.map((share, seat) => [msg('lab.seat', { place: seat + 1 }), share]),
    colors: COLORS.map((color) => [colorName(color), colors[color]]),
    laid: [
      [msg('lab.laid.colors'), health.colorsLaid],
      [msg('lab.laid.wilds'), health.wildsLaid],
    ],
    habits: HABITS.map((habit) => [msg(`lab.habit.${habit}`), habits?.wins[habit] ?? null]),
    drawn: cards.map((card) => [cardName(card), card.drawn]),
    played: cards.map((card) => [cardName(card), card.playedForAction]),
    used: cards.map((card) => [cardName(card), card.used]),
  };
}

/** A share is in percent. `low` and `high` are the 95% interval. */
export interface Measure {
  what: Phrase;
  subject: Phrase;
  value: number;
  low: number;
  high: number;
  unit: '%' | '';
  sample: number;
}

function shareMeasure(what: Phrase, [subject, share]: NamedShare): Measure[] {
  if (!share) return [];
  const [value, low, high] = [share.rate, share.low, share.high].map((part) => 100 * part);
  return [{ what, subject, value, low, high, unit: '%', sample: share.of }];
}

export function measuresOf(health: Health): Measure[] {
  const charts = chartsOf(health);
  const shares = (...some: Chart[]): Measure[] =>
    some.flatMap((chart) => charts[chart].flatMap((each) => shareMeasure(msg(`lab.measure.${chart}`), each)));
  const mean = (what: Phrase, { mean: value, margin }: Mean): Measure => {
    const low = Math.max(0, value - margin);
    return { what, subject: '', value, low, high: value + margin, unit: '', sample: health.games };
  };
  const { table } = health;
  return [
    mean(msg('lab.measure.rounds'), health.meanRounds),
    ...shares('endings', 'seats', 'colors', 'laid'),
    ...TABLE_MEANS.flatMap((figure) => (table ? mean(msg(`lab.table.${figure}`), table[figure]) : [])),
    ...shareMeasure(msg('lab.table.winsFromNowhere'), ['', table?.winsFromNowhere ?? null]),
    mean(msg('lab.measure.discards'), health.discards),
    mean(msg('lab.measure.zoneCaptures'), health.zoneCaptures),
    ...shares('habits'),
    ...shareMeasure(msg('lab.measure.hoarders'), ['', health.habits?.hoardersFinish ?? null]),
    ...shares('drawn', 'played', 'used'),
  ];
}

/** Whether two intervals do not even touch. The test is strict because a report makes many comparisons at once. */
export function areApart(a: Pick<Share, 'low' | 'high'>, b: Pick<Share, 'low' | 'high'>): boolean {
  return a.low > b.high || a.high < b.low;
}

/** The measures that both have and that clearly differ, each as it was and as it is: the clearest first. */
export function shiftsBetween(before: Health, after: Health): [Measure, Measure][] {
  const keyOf = ({ what, subject }: Measure): string => JSON.stringify([what, subject]);
  const earlier = new Map(measuresOf(before).map((measure) => [keyOf(measure), measure]));
  const clarity = ([a, b]: [Measure, Measure]): number =>
    Math.abs(a.value - b.value) / (a.high - a.low + b.high - b.low + 1e-9);
  return measuresOf(after)
    .flatMap((measure): [Measure, Measure][] => {
      const was = earlier.get(keyOf(measure));
      return was && areApart(was, measure) ? [[was, measure]] : [];
    })
    .sort((a, b) => clarity(b) - clarity(a));
}
