import type { Definition } from '../definition';

export const unveiling: Definition<'unveiling'> = {
  kind: 'cataclysm',
  value: 0,
  sample: { type: 'unveiling' },
  comesBack: true,
  parts: () => [{ does: 'unveil', who: 'everyone' }],
};
