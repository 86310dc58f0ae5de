import type { Definition } from '../definition';

/** A designer's own card. Each says its own kind, and its steps are its parts. */
export const built: Definition<'built'> = {
  kind: 'trick',
  value: 2,
  sample: { type: 'built', kind: 'trick', steps: [{ does: 'draw', who: 'you', amount: 2 }] },
  parts: ({ steps }) => steps,
};
