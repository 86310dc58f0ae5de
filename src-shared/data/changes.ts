// JSON Patch libraries write an operation for each element of a list. Piles of cards need splices to keep a game small.

/** `[path, value]` sets a field; `[path, at, count, items]` splices a list. A path is keys joined by dots. */
export type Change =
  [path: string, value: unknown] | [path: string, at: number, count: number, items: unknown[]];

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function haveSameKeys(a: Fields, b: Fields): boolean {
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key));
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  return (
    isFields(a) && isFields(b) && haveSameKeys(a, b) && Object.keys(a).every((key) => isSame(a[key], b[key]))
  );
}

function splice(path: string, before: unknown[], after: unknown[]): Change {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && isSame(before[head], after[head])) head++;
  let tail = 0;
  while (head + tail < shortest && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return [path, head, before.length - head - tail, after.slice(head, after.length - tail)];
}

/** What turns one position into the next. Both are plain JSON data. */
export function changesBetween(before: unknown, after: unknown, path = ''): Change[] {
  if (isSame(before, after)) return [];
  const under = (key: string | number): string => (path ? `${path}.${key}` : String(key));
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length || typeof after[0] !== 'object') return [splice(path, before, after)];
    return after.flatMap((item, index) => changesBetween(before[index], item, under(index)));
  }
  if (
    isFields(before) &&
    isFields(after) &&
    haveSameKeys(before, after) &&
    Object.keys(after).every((key) => /^[^.]+$/.test(key))
  ) {
    return Object.keys(after).flatMap((key) => changesBetween(before[key], after[key], under(key)));
  }
  return [[path, after]];
}

/** A change whose path leads nowhere, or whose splice reaches past the end of its list. */
export class UnfitChange extends Error {
  constructor(readonly path: string) {
    super(`the change to “${path}” does not fit the position`);
  }
}

function changed(value: unknown, keys: readonly string[], change: Change): unknown {
  if (keys.length === 0) {
    if (change.length === 2) return change[1];
    const [, at, count, items] = change;
    if (Array.isArray(value) && at + count <= value.length)
      return at === value.length
        ? value.concat(items)
        : value.slice(0, at).concat(items, value.slice(at + count));
  } else {
    const [key, ...rest] = keys;
    if (isFields(value) && Object.hasOwn(value, key))
      return { ...value, [key]: changed(value[key], rest, change) };
    if (Array.isArray(value) && /^\d+$/.test(key) && Number(key) < value.length) {
      return value.with(Number(key), changed(value[Number(key)], rest, change));
    }
  }
  throw new UnfitChange(change[0]);
}

/** A new position that shares whatever did not change, so that keeping every one is cheap. */
export function applyChanges<Position>(position: Position, changes: readonly Change[]): Position {
  return changes.reduce<unknown>(
    (value, change) => changed(value, change[0] ? change[0].split('.') : [], change),
    position,
  ) as Position;
}
