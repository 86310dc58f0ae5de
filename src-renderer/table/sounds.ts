import type { SeenEvent } from '@shared/digital/events';
import type { DigitalScreen } from '@shared/digital/screen';
import type { SoundName } from '../app/sounds';

/** Weightiest first: a step makes one sound. */
const SOUNDS: [SoundName, SeenEvent['type'][]][] = [
  ['win', ['gameEnded']],
  ['cataclysm', ['cataclysm']],
  ['set', ['setCompleted']],
  ['attack', ['attacked', 'stole', 'swapped', 'usurped']],
  ['capture', ['captured']],
  ['mana', ['banked', 'paid']],
  ['turn', ['turnStarted']],
];

export function soundOf({ events, players, view }: DigitalScreen): SoundName {
  const sound = SOUNDS.find(([, types]) => events.some(({ type }) => types.includes(type)))?.[0] ?? 'card';
  return sound === 'turn' && players[view.active].bot ? 'card' : sound;
}
