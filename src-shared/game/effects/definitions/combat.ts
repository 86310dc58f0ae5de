// The terms of an attack and a defense, which `engine/table/attack.ts` adds up (R13, R14).
import type { Definition } from '../definition';

export const attack: Definition<'attack'> = {
  kind: 'attack',
  value: 1,
  sample: { type: 'attack', power: 2, targets: 'one' },
  amount: { key: 'power', min: 1, max: 99 },
};

export const amplify: Definition<'amplify'> = {
  kind: 'enhancement',
  value: 1,
  sample: { type: 'amplify', power: 2 },
  amount: { key: 'power', min: 1, max: 99 },
};

export const echo: Definition<'echo'> = {
  kind: 'enhancement',
  value: 2,
  sample: { type: 'echo', factor: 2 },
  amount: { key: 'factor', min: 2, max: 5 },
};

export const ward: Definition<'ward'> = {
  kind: 'defense',
  value: 2,
  sample: { type: 'ward', color: 'red', strength: 2 },
  amount: { key: 'strength', min: 0, max: 99 },
};
