const MOST_VALUES = 100_000;
const MOST_CHARACTERS = 4_000_000;
const MOST_DEPTH = 32;

/**
 * A schema checks a list's length only after every item, and IPC carries cycles and sparse lists of
 * billions, so a payload is measured before it is parsed.
 */
export function isOversized(payload: unknown): boolean {
  let values = 0;
  let characters = 0;

  function fits(value: unknown, depth: number): boolean {
    if (typeof value === 'string') characters += value.length;
    if (++values > MOST_VALUES || characters > MOST_CHARACTERS || depth > MOST_DEPTH) return false;
    if (typeof value !== 'object' || value === null) return true;
    if (ArrayBuffer.isView(value)) return (characters += value.byteLength) <= MOST_CHARACTERS;
    if (Array.isArray(value))
      return value.length <= MOST_VALUES && [...value].every((item) => fits(item, depth + 1));
    return Object.entries(value).every(([key, item]) => fits(key, depth + 1) && fits(item, depth + 1));
  }

  return !fits(payload, 0);
}
