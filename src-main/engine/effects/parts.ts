// What each part of an effect does, for both modes.
import type { CardId } from '@shared/game/cards';
import { isAmong, YOUR_CONDITIONS, type CardVerb, type Part, type PartOf } from '@shared/game/effects/parts';
import type { Seat, Warding } from '@shared/play/table';
import { handOver } from '../table/sets';
import type { Table } from '../table/table';
import { isMet } from './conditions';
import { amountFor, seatsMeant } from './counting';
import type { Demand, ModeHooks } from './hooks';
import { isFaceUp, moveCards, movingOf } from './move-cards';

/** One card being carried out. */
export interface Casting {
  table: Table;
  hooks: ModeHooks;
  /** Who cast or drew it. */
  you: Seat;
  target: Seat | null;
  /** The cards pointed at. The first part uses them up. */
  picks: CardId[];
  /** How `target` answered, if the card is an attack. */
  warding?: Warding;
}

/** Carries a part out for one of the players whom it is about. */
type Verb<Does extends Part['does']> = (casting: Casting, part: PartOf<Does>, seat: Seat) => void;

const move: Verb<CardVerb | 'give'> = ({ table, hooks, you, picks }, part, seat) => {
  const moving = movingOf(part, you, seat);
  const { seat: chooser, owner = chooser, to = null } = moving;
  if (to === owner && moving.what !== 'zone') return;
  let count = part.which === 'all' ? Infinity : amountFor(table, part, you, seat);
  if (!isFaceUp(moving)) return hooks.demand({ type: 'pickHeld', seat: chooser, owner, to, count });
  if (picks.length > 0) {
    moveCards(table, hooks, moving, picks.splice(0));
    count--;
  }
  if (count === 0) return;
  const demand: Demand = { type: 'pick', all: count === Infinity, ...moving };
  hooks.demand(count > 1 && !demand.all ? { ...demand, count } : demand);
};

const VERBS: { [Does in Part['does']]: Verb<Does> } = {
  give: move,
  take: move,
  return: move,
  discard: move,
  conjure: move,
  swap({ table, you, picks }, _, from) {
    const [taken, given] = picks.splice(0, 2);
    handOver(table, from, you, taken);
    handOver(table, you, from, given);
    table.events?.push({ type: 'swapped', seat: you, from, given, taken });
  },
  swapHands: ({ hooks, you }, _, owner) => hooks.demand({ type: 'swapHands', seat: you, owner }),
  recover: ({ hooks }, { finds, into, amount }, seat) =>
    hooks.demand({ type: 'recover', seat, finds, into, count: amount }),
  pay({ table, hooks, you }, part, seat) {
    const to = part.toYou ? you : null;
    const amount = amountFor(table, part, you, seat);
    if (to !== seat && amount > 0) hooks.demand({ type: 'pay', seat, to, amount });
  },
  draw: ({ table, hooks, you }, part, seat) =>
    hooks.demand({ type: 'draw', seat, count: amountFor(table, part, you, seat), ranOut: false }),
  discardDown: ({ hooks }, { amount }, seat) => hooks.demand({ type: 'discardDown', seat, keep: amount }),
  scry: ({ hooks }, { amount }, seat) => hooks.demand({ type: 'scry', seat, count: amount }),
  summon: ({ hooks }, _, seat) => hooks.demand({ type: 'summon', seat }),
  gainPlays({ table }, part, seat) {
    const count = amountFor(table, part, seat, seat);
    if (seat !== table.active || count === 0) return;
    table.playsGained += count;
    table.events?.push({ type: 'playsGained', seat, count });
  },
  look({ hooks, you }, _, owner) {
    if (owner !== you) hooks.demand({ type: 'look', seat: you, owner });
  },
  skip({ table }, _, seat) {
    table.seats[seat].skips = (table.seats[seat].skips ?? 0) + 1;
    table.events?.push({ type: 'hindered', seat });
  },
  pass: ({ hooks }, _, seat) => hooks.demand({ type: 'setAside', seat }),
  unveil: ({ hooks }, _, seat) => hooks.demand({ type: 'unveil', seat }),
  // A reaction has nothing to do here: the card that it stops is never carried out.
  stop: () => undefined,
};

/** Whether whoever cast or drew the card gives, gets, chooses or sees something, or is asked about. */
function needsYou(part: Part): boolean {
  return (
    'toYou' in part ||
    part.does === 'take' ||
    part.does === 'look' ||
    part.does === 'swapHands' ||
    part.onlyIf === 'theyLead' ||
    isAmong(YOUR_CONDITIONS, part.onlyIf) ||
    ('which' in part && part.which === 'yourChoice')
  );
}

/** The players for whom a part is carried out now. */
export function seatsReached(
  { table, you, target, warding }: Omit<Casting, 'hooks' | 'picks'>,
  { who, onlyIf }: Part,
): Seat[] {
  const seats = seatsMeant(table, who, you, target);
  return onlyIf ? seats.filter((seat) => isMet(table, onlyIf, you, seat, warding)) : seats;
}

export function carryOutPart(casting: Casting, part: Part): void {
  const { table, hooks, you } = casting;
  if (table.seats[you].out && needsYou(part)) return;
  const verb = VERBS[part.does] as Verb<Part['does']>;
  const seats = seatsReached(casting, part);
  for (const seat of seats) verb(casting, part, seat);
  if (part.does === 'pass' && seats.length > 0) hooks.demand({ type: 'passLeft', seat: you });
}
