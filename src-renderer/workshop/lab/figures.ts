import { msg, type Phrase } from '@shared/text/phrase';
import type { Share, Mean, LabReport } from '@shared/workshop/lab-report';
import { areApart, chartsOf, type Chart } from '@shared/workshop/measures';
import { say, t } from '../../app/text';

/** One line of a chart: the tested deck, and the other if it has the same thing. */
export interface Pair {
  label: string;
  deck: Share | null;
  other?: Share | null;
}

export function pairsOf(chart: Chart, { deck, other }: LabReport): Pair[] {
  const others = new Map(
    other && chartsOf(other)[chart].map(([subject, share]) => [JSON.stringify(subject), share]),
  );
  return chartsOf(deck)[chart].map(([subject, share]) => ({
    label: say(subject),
    deck: share,
    other: others.get(JSON.stringify(subject)),
  }));
}

/** A decimal place is shown only when the interval is narrow enough for it to mean something. */
export function percent({ rate, low, high }: Share): string {
  return t(high - low < 0.02 && !Number.isInteger(rate) ? 'lab.percent.fine' : 'lab.percent', { rate });
}

export function inWords(share: Share): Phrase {
  return msg('lab.share', { ...share, percent: percent(share) });
}

export function meanInWords({ mean, margin }: Mean): Phrase {
  return msg('lab.mean', { mean, margin: Math.max(0.1, margin) });
}

export function differs({ deck, other }: Pair): boolean {
  return Boolean(deck && other && areApart(deck, other));
}
