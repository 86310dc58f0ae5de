import { z } from 'zod';
import { decisionSchema, gradeOf, reviewSchema, type Review } from '@shared/library/review';
import type { Seat } from '@shared/play/table';
import { column } from '../store/queries';
import type { Store } from '../store/store';

/** Version 1 told of a sure win only in its English reason, and graded a loss before rounding it. */
const firstDecisionSchema = decisionSchema
  .omit({ hadSureWin: true })
  .extend({ why: z.string() })
  .transform(({ why, ...decision }) => ({
    ...decision,
    // A missed win stays a fault, however little it cost.
    grade: gradeOf(decision.loss) === 'good' ? decision.grade : gradeOf(decision.loss),
    hadSureWin: /^It (leads to|begins) a sure win|^The win was in reach/.test(why),
  }));
const keptSchema = reviewSchema.or(
  reviewSchema.extend({
    version: z.literal(1).transform(() => 2 as const),
    decisions: z.array(firstDecisionSchema),
  }),
);

/** Null if there is none, or if it cannot be read: it can always be made again. */
export function keptReview({ db }: Store, gameId: string, seat: Seat): Review | null {
  const sql =
    'SELECT body FROM reviews JOIN games ON key = game WHERE id = ? AND seat = ? AND json_valid(body)';
  const [body = 'null'] = column(db, sql, gameId, seat);
  return keptSchema.safeParse(JSON.parse(body)).data ?? null;
}

export function keepReview({ db }: Store, gameId: string, review: Review): void {
  db.prepare('INSERT OR REPLACE INTO reviews SELECT key, ?, ? FROM games WHERE id = ?').run(
    review.seat,
    JSON.stringify(review),
    gameId,
  );
}
