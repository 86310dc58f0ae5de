import type { Definition } from '../definition';
import { GAINED_PLAYS, gainedPlaysParts } from './gained-plays';

export const summon: Definition<'summon'> = {
  kind: 'spell',
  value: 3,
  sample: { type: 'summon' },
  amount: GAINED_PLAYS,
  parts: ({ plays }) => [{ does: 'summon', who: 'you' }, ...gainedPlaysParts(plays)],
};
