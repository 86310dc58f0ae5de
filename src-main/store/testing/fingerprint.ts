import { createHash } from 'node:crypto';

/** The same for equal values, whatever the order of their keys. */
export function fingerprint(value) {
  const sorted = (_key, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part;
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex').slice(0, 16);
}
