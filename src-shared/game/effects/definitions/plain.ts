// Cards that the engine never casts.
import type { Definition } from '../definition';

export const mana: Definition<'mana'> = {
  kind: 'mana',
  value: 1,
  sample: { type: 'mana' },
};

export const color: Definition<'color'> = {
  kind: 'color',
  value: 2,
  sample: { type: 'color', color: 'red', cost: 2 },
};

export const wild: Definition<'wild'> = {
  kind: 'wild',
  value: 4,
  sample: { type: 'wild', cost: 4 },
};

/** Each such card says its own kind. */
export const tableOnly: Definition<'tableOnly'> = {
  kind: 'spell',
  value: 1,
  sample: { type: 'tableOnly', kind: 'spell', text: '' },
};
