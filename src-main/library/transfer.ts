import type { TransferProgress } from '@shared/library/transfer';
import type { Store } from '../store/store';

/** What a long import or export works with. */
export interface Transfer {
  store: Store;
  signal: AbortSignal;
  report(progress: TransferProgress): void;
}
