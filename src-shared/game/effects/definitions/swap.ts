import type { Definition } from '../definition';
import { GAINED_PLAYS, gainedPlaysParts } from './gained-plays';

export const swap: Definition<'swap'> = {
  kind: 'trick',
  value: 2,
  sample: { type: 'swap' },
  amount: GAINED_PLAYS,
  parts: ({ plays }) => [{ does: 'swap', who: 'opponent' }, ...gainedPlaysParts(plays)],
};
