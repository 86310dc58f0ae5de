import { z } from 'zod';
import { nameKey } from '@shared/play/players';
import { seasonProblem, seasonSchema, type Season } from '@shared/ratings/seasons';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import type { Store } from '../store/store';

const storedSchema = seasonSchema.extend({ version: z.literal(1) });
const pinSchema = z.object({ version: z.literal(1), id: z.string() });

/** Latest first. A player who has been merged into another is replaced by that one. */
export function listSeasons({ documents, players }: Store): Season[] {
  return documents
    .list('season', storedSchema)
    .map(({ value: { version: _version, ...season } }) => ({
      ...season,
      playerIds: [...new Set(season.playerIds.map((id) => players.find(id)?.id ?? id))],
    }))
    .sort((a, b) => b.first.localeCompare(a.first));
}

export function saveSeason(store: Store, season: Season): void {
  const problem = seasonProblem(season);
  if (problem) throw new Refused(problem);
  const name = season.name.trim();
  if (listSeasons(store).some((other) => other.id !== season.id && nameKey(other.name) === nameKey(name)))
    throw new Refused(msg('standings.problem.nameTaken', { name }));
  store.documents.put('season', season.id, { version: 1, ...season, name });
}

export function deleteSeason({ documents }: Store, id: string): void {
  documents.remove('season', id);
}

export function pinStandings({ documents }: Store, id: string): void {
  documents.put('standings', 'pinned', { version: 1, id });
}

/** Which standings the scoreboard shows: tonight's, unless others were chosen and still exist. */
export function pinnedId(store: Store): string {
  const id = store.documents.get('standings', 'pinned', pinSchema)?.id;
  return id === 'allTime' ? id : (listSeasons(store).find((season) => season.id === id)?.id ?? 'tonight');
}
