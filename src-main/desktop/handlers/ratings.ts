import { ratingsCalls } from '@shared/ipc/ratings';
import { todaysFileName } from '../../library/file-names';
import { ratingHistory } from '../../ratings/ratings';
import { deleteSeason, listSeasons, pinnedId, pinStandings, saveSeason } from '../../ratings/seasons';
import { standings } from '../../ratings/standings';
import { standingsCsv } from '../../ratings/standings-csv';
import { countedGames } from '../../store/counted-games';
import { saveAs } from '../dialogs/file-dialogs';
import { endpoints, type Endpoints } from '../ipc';
import type { Services } from '../services';
import { t } from '../text';

export function start({ store, publish }: Services): Endpoints {
  function changing(change: () => void): void {
    change();
    publish('standings.changed', null);
  }

  return endpoints(ratingsCalls, {
    'ratings.history': ({ playerId }) => ratingHistory(countedGames(store.db), playerId),

    'seasons.list': () => listSeasons(store),
    'seasons.save': (season) => changing(() => saveSeason(store, season)),
    'seasons.delete': ({ id }) => changing(() => deleteSeason(store, id)),

    'standings.get': ({ id }) => standings(store, id),
    'standings.export': ({ id, separator }, window) => {
      const csv = standingsCsv(standings(store, id), separator);
      const name = todaysFileName('standings', 'csv');
      const title = t('library.export.title');
      const kind = t('library.export.kind.spreadsheet');
      return saveAs(window, { purpose: 'games', title, kind, name }, async () => csv);
    },
    'standings.pin': ({ id }) => changing(() => pinStandings(store, id)),
    'standings.pinnedId': () => pinnedId(store),
    'standings.pinned': () => standings(store, pinnedId(store)),
  });
}
