// Whether two reports may be of one thing.
import { isSame } from '@shared/data/changes';
import type { Entry } from '@shared/play/companion/entries';
import type { CompanionMove } from '@shared/play/companion/moves';

/** Two reports of a table-wide event match whatever their details. A cataclysm with no name matches any other. */
export function isSameEvent(one: CompanionMove, other: CompanionMove): boolean {
  if (one.type !== 'cataclysm' || other.type !== 'cataclysm')
    return one.type === 'runOut' && other.type === 'runOut';
  return !one.card.name || !other.card.name || one.card.name === other.card.name;
}

/** Two reports of one play may differ in how it was paid for, and in what the referee was told. */
export function isSameReport(one: CompanionMove, other: CompanionMove): boolean {
  const gistOf = (move: CompanionMove): object => ({
    ...move,
    answers: null,
    atOnce: null,
    pay: null,
    lost: null,
  });
  // A payment cannot count twice, since the second finds nothing owed.
  const isPayment = 'debt' in one || one.type === 'park';
  return isSameEvent(one, other) || (!isPayment && isSame(gistOf(one), gistOf(other)));
}

/** About a turn's worth, where no turns are entered. */
const NEAR = 4;

/** The other entries of that one's turn. */
export function sameTurnAs(entries: readonly Entry[], index: number, hasTurns: boolean): Entry[] {
  const isEdge = ({ move }: Entry, at: number): boolean =>
    hasTurns ? move.type === 'endTurn' : Math.abs(at - index) > NEAR;
  const first = entries.findLastIndex((entry, at) => at < index && isEdge(entry, at)) + 1;
  const end = entries.findIndex((entry, at) => at > index && isEdge(entry, at));
  return [...entries.slice(first, index), ...entries.slice(index + 1, end < 0 ? undefined : end)];
}
