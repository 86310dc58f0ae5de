import { z } from 'zod';
import { moveSchema } from '../play/digital/moves';
import { countSchema, seatSchema } from '../play/table';
import type { Phrase } from '../text/phrase';

export const GRADES = ['good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** The least chance to win that a move must give away to earn each grade. */
export const LOSS_FOR: Record<Grade, number> = { good: 0, inaccuracy: 0.04, mistake: 0.08, blunder: 0.16 };

/** Chances run from 0 to 1. */
export const decisionSchema = z.object({
  /** The move's number in the replay, from 1. */
  step: countSchema,
  round: countSchema,
  played: moveSchema,
  /** The move that was played, unless another was better beyond the search's noise. */
  best: moveSchema,
  /** To win after `best`, from what the player could know. */
  chance: z.number(),
  /** How much of that the played move gave away. */
  loss: z.number(),
  /** How much better the played move was than any other, beyond the noise. */
  lead: z.number(),
  grade: z.enum(GRADES),
  /** The player could force a win in this turn. */
  hadSureWin: z.boolean(),
  /** They let that win go. */
  missedWin: z.boolean(),
});
export type Decision = z.infer<typeof decisionSchema>;

export const reviewSchema = z.object({
  version: z.literal(2),
  seat: seatSchema,
  /** Every seat's chance as each turn began, and at the end, with all hands seen. */
  course: z.array(z.object({ step: countSchema, chances: z.array(z.number()) })),
  /** For each seat, the chance that its deal and draws gave it beyond average cards. */
  luck: z.array(z.number()),
  /** How many decisions the seat had. The review is whole when all are judged. */
  total: countSchema,
  decisions: z.array(decisionSchema),
});
export type Review = z.infer<typeof reviewSchema>;

/** A decision that mattered, with what speaks for its best move. */
export type Moment = Decision & { why: Phrase };

export interface ReviewProgress {
  gameId: string;
  seat: number;
  status: 'running' | 'done' | 'stopped' | 'failed';
  /** Null until the graph is ready. */
  review: Review | null;
  moments: Moment[];
}

/** A loss is graded as it is shown: in whole points. */
export function gradeOf(loss: number): Grade {
  return GRADES.findLast((grade) => Math.round(100 * loss) / 100 >= LOSS_FOR[grade]) ?? 'good';
}

const MOST_FAULTS = 7;
const MOST_PRAISED = 2;

/** The few decisions that mattered, in order: the worst faults, and the good moves that gained most. */
export function keyDecisions(decisions: readonly Decision[]): Decision[] {
  const faults = decisions.filter(({ grade }) => grade !== 'good').sort((a, b) => b.loss - a.loss);
  const finds = decisions.filter(({ lead }) => lead >= LOSS_FOR.mistake).sort((a, b) => b.lead - a.lead);
  return [...faults.slice(0, MOST_FAULTS), ...finds.slice(0, MOST_PRAISED)].sort((a, b) => a.step - b.step);
}

export function missedWinId(gameId: string, step: number): string {
  return `${gameId}-${step}`;
}
