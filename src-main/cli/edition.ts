import { EDITIONS, type Edition } from '@shared/game/house-rules';
import { Refused } from '@shared/data/refusal';
import { anyOf, msg } from '@shared/text/phrase';

export const EDITION_OPTION = { edition: { type: 'string', default: 'third' } } as const;

/** By name or by number. */
export function editionNamed(name: string): Edition {
  const edition = EDITIONS.find((known, index) => known === name.toLowerCase() || String(index + 1) === name);
  if (!edition)
    throw new Refused(
      msg('simulate.mustBeOneOf', { name: '--edition', options: anyOf(EDITIONS), given: name }),
    );
  return edition;
}
