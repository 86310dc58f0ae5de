import { Refused } from '@shared/data/refusal';
import type { GameEvent } from '@shared/play/events';
import { english } from '@shared/text/english';
import { msg } from '@shared/text/phrase';
import { narrate } from '@shared/text/story/narrator';
import type { StoryNames } from '@shared/text/story/telling';
import { CARD_FIELDS } from '../engine/companion/record/card-ids';

/** The fields in which events name seats. */
const SEAT_FIELDS = new Set([
  'seat',
  'from',
  'to',
  'attacker',
  'targets',
  'target',
  'by',
  'owner',
  'caster',
  'winners',
  'order',
]);

/** Refuses a seat or a card beyond those that the game has. */
export function checkReferences(value: unknown, game: { seats: number; cards: number }, field = ''): void {
  if (typeof value === 'number') {
    if (SEAT_FIELDS.has(field) && value >= game.seats) throw new Refused(msg('gameFile.cause.unknownSeat'));
    if (CARD_FIELDS.has(field) && value >= game.cards) throw new Refused(msg('gameFile.cause.unknownCard'));
  } else if (typeof value === 'object' && value !== null && field !== 'facts') {
    for (const [key, part] of Object.entries(value))
      checkReferences(part, game, Array.isArray(value) ? field : key);
  }
}

/** A line that lacks a fact, or names a color that does not exist, would throw on the screen that shows it. */
export function checkTellable(context: StoryNames, events: readonly GameEvent[]): void {
  try {
    for (const { text } of narrate(context, 0, events)) english.say(text);
  } catch {
    throw new Refused(msg('gameFile.cause.untellable'));
  }
}
