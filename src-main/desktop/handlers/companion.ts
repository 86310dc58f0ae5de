import type { companionCalls } from '@shared/ipc/companion';
import type { Handlers } from '../ipc';
import type { Services } from '../services';

export function companionHandlers(_services: Services): Handlers<typeof companionCalls> {
  return {};
}
