// Timing is counted in beats, so that the host's pause after a step lasts as long as the table's scenes.
import type { SeenEvent } from './events';
import type { Pace } from '../app/preferences';

export const BEAT_MS: Record<Pace, number> = { slow: 1700, steady: 900, brisk: 400, instant: 0 };

/** A step with no scene of its own, such as banking a card. */
export const QUIET_BEATS = 0.9;

/** How long an event's scene lasts; 0 if it has none. */
export function beatsOf(event: SeenEvent): number {
  switch (event.type) {
    case 'cataclysm':
      return 3;
    case 'gameEnded':
      return 2.4;
    case 'attacked':
    case 'stopped':
      return 1.8;
    case 'cast':
    case 'setCompleted':
      return 1.5;
    case 'defended':
      return event.ward === null ? 0.8 : 1.6;
    case 'took':
    case 'swapped':
    case 'handsSwapped':
      return 1.2;
    case 'hindered':
    case 'looked':
    case 'lookedUnseen':
      return 1;
    case 'paid':
      return event.to === null ? 0 : 1;
    default:
      return 0;
  }
}

/** How long to leave a step on show. It depends only on what everyone saw, so it betrays no hand. */
export function pauseAfter(events: readonly SeenEvent[], pace: Pace): number {
  const beats = events.reduce((sum, event) => sum + beatsOf(event), 0);
  return BEAT_MS[pace] * (beats || QUIET_BEATS);
}
