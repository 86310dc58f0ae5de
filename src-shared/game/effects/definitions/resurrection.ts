import type { Definition } from '../definition';
import { GAINED_PLAYS, gainedPlaysParts } from './gained-plays';

export const resurrection: Definition<'resurrection'> = {
  kind: 'spell',
  value: 2,
  sample: { type: 'resurrection' },
  amount: GAINED_PLAYS,
  parts: ({ plays }) => [
    { does: 'return', who: 'you', what: 'pool', which: 'yourChoice', amount: 1 },
    ...gainedPlaysParts(plays),
  ],
};
