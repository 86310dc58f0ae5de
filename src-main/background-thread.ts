import { setPriority } from 'node:os';

const NICENESS = 5;

/** Lets the window's work go before this worker's on a machine with few cores. Only Linux sets it for one thread. */
export function yieldToTheWindow(): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(NICENESS);
  } catch {
    // The app already runs at a lower priority, which may not be raised.
  }
}
