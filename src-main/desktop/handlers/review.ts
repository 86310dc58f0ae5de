import { reviewCalls } from '@shared/ipc/review';
import { Reviews } from '../../review/reviews';
import { endpoints, type Endpoints } from '../ipc';
import type { Services } from '../services';

export function start({ store, publish, workerFolder, closing }: Services): Endpoints {
  const reviews = new Reviews(store, workerFolder, (progress) => publish('review.progress', progress));
  closing.addEventListener('abort', () => reviews.stop());

  return endpoints(reviewCalls, {
    'review.start': ({ gameId, seat }) => reviews.start(gameId, seat),
    'review.stop': () => reviews.stop(),
  });
}
