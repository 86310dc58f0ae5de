import { handicapsCalls } from '@shared/ipc/handicaps';
import { Appraiser } from '../../decks/handicaps/appraiser';
import { endpoints, type Endpoints } from '../ipc';
import type { Services } from '../services';

export function start({ workerFolder, closing }: Services): Endpoints {
  const appraiser = new Appraiser(workerFolder);
  closing.addEventListener('abort', () => appraiser.stop());

  return endpoints(handicapsCalls, {
    'handicaps.worth': (table) => appraiser.worth(table),
    'handicaps.stop': () => appraiser.stop(),
  });
}
