import { z } from 'zod';
import { colorSchema } from '../../game/deck-schema';
import { CARD_VERBS, FINDS, INTOS, REACHES } from '../../game/effects/parts';
import { MAX_PLAYERS } from '../../game/house-rules';
import {
  cardIdSchema as card,
  cardIdsSchema as cards,
  countSchema as count,
  seatSchema as seat,
  tablePositionSchema,
  wardingSchema,
} from '../table';
import { tagged } from '../../data/tagged';

/** `card` is the card that set the task. */
const taskSchema = z.discriminatedUnion('type', [
  tagged('draw', { seat, count, ranOut: z.boolean() }),
  tagged('defend', { seat, card, power: count, color: colorSchema.nullable() }),
  tagged('pay', { seat, card, to: seat.nullable(), amount: count }),
  tagged('discardDown', { seat, card: card.nullable(), keep: count }),
  /**
   * Which face-up cards a card moves: the seat's own unless there is an `owner`, and one unless there is a `count`.
   * Nobody is asked if it moves `all`. `to` gets what is taken, and wards shield nothing that goes `willingly`.
   */
  tagged('pick', {
    seat,
    card,
    does: z.enum(CARD_VERBS),
    what: z.enum(REACHES),
    all: z.boolean(),
    owner: seat.optional(),
    to: seat.optional(),
    count: count.optional(),
    willingly: z.literal(true).optional(),
  }),
  /** Which cards of a hand go to another's hand or, with no `to`, to the discard pile. */
  tagged('pickHeld', { seat, card, owner: seat, to: seat.nullable(), count }),
  tagged('look', { seat, card, owner: seat }),
  /** The card that is set aside waits at the front of its hand until `passLeft`, so that no task holds a secret. */
  tagged('setAside', { seat, card }),
  tagged('passLeft', { seat, card }),
  tagged('swapHands', { seat, card, owner: seat }),
  /** Which cards come back from the discard pile. */
  tagged('recover', { seat, card, finds: z.enum(FINDS), into: z.enum(INTOS), count }),
  tagged('unveil', { seat, card }),
  /** The card has been cast on `seat`, and does what it says unless they stop it (R30). */
  tagged('react', { seat, card, picks: cards }),
  tagged('scry', { seat, card, count }),
  tagged('summon', { seat, card }),
  /** The rest of a card, from its part of that index. `seat` cast or drew it, or attacked and met that `warding`. */
  tagged('nextPart', { seat, card, target: seat.nullable(), part: count, warding: wardingSchema.optional() }),
  tagged('passTurn', { seat }),
]);

/** Something still to be done before the active player goes on. */
export type Task = Readonly<z.infer<typeof taskSchema>>;
export type TaskOf<T extends Task['type']> = Extract<Task, { type: T }>;

/** A whole digital game at one moment, hidden cards included. This shape is stored. */
export const digitalPositionSchema = tablePositionSchema.extend({
  hands: z.array(cards).max(MAX_PLAYERS),
  /** The top card is last. */
  drawPile: cards,
  discardPile: cards,
  /** Action cards in the partition zone until the turn ends (R17). */
  played: cards,
  /** Cataclysms that have struck (R18). */
  struck: cards,
  /** Action cards that have been banked and so lost their action (R22). */
  manaOnly: cards,
  /** Cards that everyone saw go into a hand. */
  shown: cards,
  /** For each seat, the further cards that it alone knows to be in others' hands (R34). Left out until there are any. */
  seen: z.array(cards).max(MAX_PLAYERS).optional(),
  /** Who scried each of the draw pile's lowest cards there, from the bottom up. */
  buriedBy: z.array(seat),
  /** A stack: the last task is next. */
  tasks: z.array(taskSchema),
  random: z.array(z.int()).length(4),
});

export type DigitalPosition = z.infer<typeof digitalPositionSchema>;
