import type { Definition } from '../definition';

export const nullify: Definition<'nullify'> = {
  kind: 'reaction',
  value: 2,
  sample: { type: 'nullify' },
  parts: () => [{ does: 'stop', who: 'you', kinds: ['trick', 'spell'] }],
};
