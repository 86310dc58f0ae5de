/** Fitted to games between Adepts, with `scripts/measure.mjs calibration`. */
const SHARPNESS = 1.35;

/** The judge hedges: a seat that it has ahead wins more often than it says. Chances that people read are corrected for that. */
export function calibrated(chance: number, players: number): number {
  const rivals = players - 1;
  const own = chance ** SHARPNESS;
  return own / (own + rivals * ((1 - chance) / rivals) ** SHARPNESS);
}
