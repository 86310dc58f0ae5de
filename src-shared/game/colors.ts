export const COLORS = [
  'red',
  'orange',
  'yellow',
  'green',
  'cyan',
  'blue',
  'purple',
  'magenta',
  'white',
  'grey',
  'black',
] as const;

export type Color = (typeof COLORS)[number];

export type SetSizes = Record<Color, number>;

/** O2 */
export const OFFICIAL_SET_SIZES: SetSizes = {
  red: 3,
  orange: 3,
  yellow: 3,
  green: 3,
  cyan: 3,
  blue: 3,
  purple: 3,
  magenta: 3,
  white: 2,
  grey: 2,
  black: 4,
};

/** For the names that cards are stored under, which are English. What is shown comes from `text/names`. */
export function storedColorName(color: Color): string {
  return color.charAt(0).toUpperCase() + color.slice(1);
}
