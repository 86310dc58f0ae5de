import type { ColorStanding } from '@shared/table-view';
import { COLOR_SYMBOLS, WILD_MARK } from '../../cards/art';

/** A color's row of cards as a few SVG paths, so that drawing another builds no element. */
export interface StackArt {
  viewBox: string;
  cards: string;
  solid: string;
  line: string;
  wilds: string;
  wildMarks: string;
  gaps: string;
}

/** Around a color's symbol, which is on a 24-unit square. */
const CARD = 'M0-8h24a3 3 0 0 1 3 3v34a3 3 0 0 1-3 3h-24a3 3 0 0 1-3-3v-34a3 3 0 0 1 3-3z';
const PITCH = 33;

/** The same path, further to the right. It must start with `M`, as every path here does. */
export function shifted(path: string, by: number): string {
  return path.replace(/([MLHCSQTA])([^A-Za-z]+)/g, (_, command: string, rest: string) => {
    const isX = (at: number): boolean => command === 'H' || (command === 'A' ? at % 7 === 5 : at % 2 === 0);
    const numbers = rest.match(/-?(\d+\.?\d*|\.\d+)/g) ?? [];
    return command + numbers.map((number, at) => Number(number) + (isX(at) ? by : 0)).join(' ');
  });
}

function inPlaces(path = '', from: number, to: number): string {
  return Array.from({ length: to - from }, (_, index) => shifted(path, (from + index) * PITCH)).join('');
}

const drawn = new Map<string, StackArt>();

export function stackArt({ color, cards: { length: held }, wilds, need }: ColorStanding): StackArt {
  const key = `${color} ${held} ${wilds} ${need}`;
  const [real, places] = [held - wilds, Math.max(held, need)];
  const art = drawn.get(key) ?? {
    viewBox: `-4.5 -9 ${places * PITCH} 42`,
    cards: inPlaces(CARD, 0, real),
    solid: inPlaces(COLOR_SYMBOLS[color].solid, 0, real),
    line: inPlaces(COLOR_SYMBOLS[color].line, 0, real),
    wilds: inPlaces(CARD, real, held),
    wildMarks: inPlaces(WILD_MARK.line, real, held),
    gaps: inPlaces(CARD, held, places),
  };
  drawn.set(key, art);
  return art;
}
