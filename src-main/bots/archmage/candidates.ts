import type { SeatView } from '@shared/play/digital/view';
import type { BotStyle } from '@shared/play/players';
import { ARCHMAGE } from '../levels';
import { SURE_WIN, type Plan } from '../planner/planner';

/** Playouts hardly ever overturn a wider gap than this in the chance to win. */
const MARGIN = 0.05;
/** Two plans that are this close make the same moves in another order. */
const SAME = 3e-4;

/** The plans to play out, best first. */
export function candidatesFor(view: SeatView, style?: BotStyle): Plan[] {
  const plans = ARCHMAGE.plans(view, view.moves, { style });
  const [best] = plans;
  if (best.merit >= SURE_WIN) return [best];
  return plans.filter(
    ({ merit }, at) => at === 0 || (merit > best.merit - MARGIN && merit < plans[at - 1].merit - SAME),
  );
}
