import type { libraryCalls } from '@shared/ipc/library';
import type { Handlers } from '../ipc';
import type { Services } from '../services';

export function libraryHandlers(_services: Services): Handlers<typeof libraryCalls> {
  return {};
}
