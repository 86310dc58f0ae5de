/** "1 card", "3 cards". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** "Red", "Red and Blue", "Red, Blue and Grey". */
export function list(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export { mana, signed } from './figures';

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  return /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/.test(name)
    ? `\u2068${name}\u2069`
    : name;
}
