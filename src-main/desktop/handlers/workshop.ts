import type { workshopCalls } from '@shared/ipc/workshop';
import type { Handlers } from '../ipc';
import type { Services } from '../services';

export function workshopHandlers(_services: Services): Handlers<typeof workshopCalls> {
  return {};
}
