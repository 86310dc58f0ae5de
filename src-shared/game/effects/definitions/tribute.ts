import type { Definition } from '../definition';

export const tribute: Definition<'tribute'> = {
  kind: 'trick',
  value: 2,
  sample: { type: 'tribute', mana: 2, targets: 'one' },
  amount: { key: 'mana', min: 1, max: 99 },
  parts: (effect) => [
    {
      does: 'pay',
      who: effect.targets === 'one' ? 'opponent' : 'everyone',
      amount: effect.mana,
      toYou: true,
    },
  ],
};
