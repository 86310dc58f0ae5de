import type { CALLS } from '@shared/ipc/contract';
import type { Handlers } from '../ipc';
import type { Services } from '../services';
import { appHandlers } from './app';
import { companionHandlers } from './companion';
import { digitalHandlers } from './digital';
import { libraryHandlers } from './library';
import { workshopHandlers } from './workshop';

export function allHandlers(services: Services): Handlers<typeof CALLS> {
  return {
    ...appHandlers(services),
    ...digitalHandlers(services),
    ...companionHandlers(services),
    ...libraryHandlers(services),
    ...workshopHandlers(services),
  };
}
