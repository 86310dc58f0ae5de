import type { GameEvent } from '@shared/digital/events';
import type { Pace } from '@shared/preferences';

const BEAT_MS: Record<Pace, number> = { slow: 1700, steady: 900, brisk: 400, instant: 0 };

/** How long to leave the last step on show. It depends only on what everyone saw, so it betrays no hand. */
export function pauseAfter(events: readonly GameEvent[], pace: Pace): number {
  const has = (...types: GameEvent['type'][]): boolean => events.some((event) => types.includes(event.type));
  const beats = has('cataclysm') ? 3 : has('attacked', 'stole', 'swapped', 'usurped') ? 1.6 : 1;
  return BEAT_MS[pace] * beats;
}
