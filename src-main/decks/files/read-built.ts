import { DECK_LIMITS } from '@shared/game/cards';
import type { Effect, EffectOf } from '@shared/game/effects/effect';
import { EFFECTS, withSteps } from '@shared/game/effects';
import { BUILT_KINDS, MOST_PARTS, whyUnbuildable } from '@shared/game/effects/grammar';
import { partSchema } from '@shared/game/effects/part-schema';
import type { Part } from '@shared/game/effects/parts';
import { Refused } from '@shared/data/refusal';
import { readParts, speaksOfPlay, unreadInWords } from '@shared/text/parts/read-parts';
import { msg } from '@shared/text/phrase';
import { oneOf, spaced, textOfAtMost } from './fields';
import type { Row } from './row';

function sentencesIn(text: string, isAttack: boolean): Part[] {
  const read = readParts(textOfAtMost(text, 2 * DECK_LIMITS.text), isAttack);
  if (Array.isArray(read)) return read;
  throw new Refused(unreadInWords(read));
}

/** A JSON file's list of parts reaches the cell as its JSON text. Each part is an object, or a sentence. */
function partsIn(text: string, isAttack = false): Part[] {
  let listed: unknown;
  try {
    listed = JSON.parse(text);
  } catch {
    return sentencesIn(text, isAttack);
  }
  if (!Array.isArray(listed)) return sentencesIn(text, isAttack);
  if (listed.length > MOST_PARTS)
    throw new Refused(msg('deckFile.steps.tooMany', { most: MOST_PARTS, count: listed.length }));
  return listed.flatMap((part: unknown, at) => {
    if (typeof part === 'string') return sentencesIn(part, isAttack);
    const { data } = partSchema.safeParse(part);
    if (data) return data;
    throw new Refused(msg('deckFile.steps.shape', { number: at + 1 }));
  });
}

/** Whether the Steps cell holds a card's parts, and not someone's notes. */
export function hasParts(row: Row): boolean {
  try {
    return partsIn(row.text('steps')).length > 0;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** Older sheets have notes under Steps, such as "needs art". Anything that may be meant for play is refused, and not left out. */
export function refuseIdleParts(row: Row, { type }: Effect): void {
  const text = row.text('steps');
  const { kind } = EFFECTS[type];
  const isCombat = kind === 'enhancement' || kind === 'defense';
  if (
    type === 'built' ||
    type === 'attack' ||
    !text ||
    !(isCombat || speaksOfPlay(text.slice(0, 2 * DECK_LIMITS.text)))
  )
    return;
  row.fault('steps', msg('deckFile.steps.notTaken', { effect: spaced(type) }));
}

/** A cell that is bad has been noted in the row, and the sample stands in for the card. */
export function builtIn(row: Row): EffectOf<'built'> {
  const kind = row.need(
    'type',
    (text) => oneOf(text, 'builtType', BUILT_KINDS),
    msg('deckFile.need.builtType'),
  );
  const parts = row.need('steps', partsIn, msg('deckFile.need.steps'));
  const why = kind && parts && whyUnbuildable({ kind, steps: parts });
  if (why) row.fault('steps', why);
  return kind && parts && !why ? { type: 'built', kind, steps: parts } : EFFECTS.built.sample;
}

export function withItsSteps(row: Row, attack: EffectOf<'attack'>): EffectOf<'attack'> {
  const steps = row.take('steps', (text) => partsIn(text, true)) ?? [];
  const why = whyUnbuildable({ kind: 'attack', steps });
  if (why) row.fault('steps', why);
  return withSteps(attack, steps);
}
