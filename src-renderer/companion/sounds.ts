import type { CompanionEvent } from '@shared/companion/events';
import type { SoundName } from '../app/sounds';

/** The weightiest first. */
const SOUNDS: [CompanionEvent['type'], SoundName][] = [
  ['gameEnded', 'win'],
  ['cataclysm', 'cataclysm'],
  ['setCompleted', 'set'],
  ['attacked', 'attack'],
  ['captured', 'capture'],
  ['banked', 'mana'],
  ['paid', 'mana'],
  ['turnStarted', 'turn'],
];

export function soundOf(events: readonly CompanionEvent[]): SoundName {
  return SOUNDS.find(([type]) => events.some((event) => event.type === type))?.[1] ?? 'card';
}
