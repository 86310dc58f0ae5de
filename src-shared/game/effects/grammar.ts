// Which parts make sense, alone and together on one card.
import { msg, type Message } from '../../text/phrase';
import {
  ATTACK_CONDITIONS,
  CHOOSERS,
  COUNTS,
  FINDS,
  INTOS,
  isAmong,
  THEIR_CONDITIONS,
  WHOS,
  type CardMove,
  type Part,
  type Who,
} from './parts';

/** When a built card works: the first three on its player's turn, a reaction in answer, a cataclysm when drawn. */
export const BUILT_KINDS = ['trick', 'spell', 'deck', 'reaction', 'cataclysm'] as const;
export type BuiltKind = (typeof BUILT_KINDS)[number];
/** The kinds of card that have steps. */
export type StepsKind = BuiltKind | 'attack';

export const MOST_PARTS = 4;

interface Verb {
  who: readonly Who[];
  what?: CardMove['what'][];
  /** The least and the most. A counted amount stops at the most too. */
  amount?: [number, number];
  counts?: true;
}

const OTHERS = ['opponent', 'opponents', 'richest', 'next', 'previous'] as const;
const CARDS = { amount: [1, 5], counts: true } satisfies Partial<Verb>;

/** In the order in which the editor lists them. */
export const VERBS: Record<Part['does'], Verb> = {
  draw: { who: WHOS, amount: [1, 10], counts: true },
  pay: { who: WHOS, amount: [1, 99], counts: true },
  take: { who: [...OTHERS, 'you'], what: ['loose', 'pool', 'set', 'ward', 'hand', 'zone'], ...CARDS },
  give: { who: OTHERS, what: ['loose', 'pool', 'hand'], ...CARDS },
  swap: { who: ['opponent'] },
  swapHands: { who: ['opponent', 'next', 'previous'] },
  discard: { who: WHOS, what: ['hand', 'pool', 'loose', 'set', 'ward'], ...CARDS },
  discardDown: { who: WHOS, amount: [0, 99] },
  return: { who: WHOS, what: ['pool', 'loose', 'set', 'ward'], ...CARDS },
  conjure: { who: WHOS, what: ['loose', 'set'], ...CARDS },
  unveil: { who: WHOS },
  recover: { who: WHOS, amount: [1, 5] },
  pass: { who: ['everyone'] },
  look: { who: OTHERS },
  scry: { who: ['you'], amount: [1, 10] },
  summon: { who: ['you'] },
  gainPlays: { who: ['you'], amount: [1, 5], counts: true },
  skip: { who: WHOS },
  stop: { who: ['you'] },
};

function whyNoMove({ does, who, what, which }: CardMove): Message | null {
  if (does === 'take' && (who === 'you') !== (what === 'zone'))
    return msg(what === 'zone' ? 'parts.why.zoneIsYours' : 'parts.why.takesOwn');
  if ((what === 'zone' || does === 'give') && which !== 'yourChoice') return msg('parts.why.youChoose');
  if (who === 'you' && which === 'theirChoice') return msg('parts.why.youChooseOwn');
  return does === 'take' && what === 'hand' && which === 'all' ? msg('parts.why.wholeHand') : null;
}

/** The least and the most of a part's amount, if it has one. */
export function rangeOf(part: Part): [number, number] | undefined {
  if (!('amount' in part)) return undefined;
  const isSingle =
    ('what' in part && part.what === 'set') ||
    ('per' in part && part.per === 'halfMana') ||
    ('into' in part && part.into !== 'hand');
  return isSingle ? [1, 1] : VERBS[part.does].amount;
}

function whyNoCount(part: Part): Message | null {
  if (!('per' in part)) return null;
  if (!VERBS[part.does].counts || ('what' in part && (part.what === 'set' || part.what === 'zone')))
    return msg('parts.why.noCount');
  if (part.per === 'halfMana' && part.does !== 'pay') return msg('parts.why.half');
  return part.who === 'you' && part.per === 'theirSets' ? msg('parts.why.yourSets') : null;
}

function whyNoCondition({ does, who, onlyIf }: Part): Message | null {
  if (!onlyIf) return null;
  const isTheirs = isAmong(THEIR_CONDITIONS, onlyIf);
  if (does === 'swap' || does === 'stop' || (does === 'pass' && isTheirs))
    return msg('parts.why.noCondition');
  return isTheirs && who === 'you' ? msg('parts.why.yourCondition') : null;
}

/** Why no card could have this part. */
function whyNonsense(part: Part): Message | null {
  const verb = VERBS[part.does];
  if (!verb.who.includes(part.who)) return msg('parts.why.who');
  if ('what' in part && !verb.what?.includes(part.what)) return msg('parts.why.what');
  if (part.does === 'pay' && part.who === 'you' && part.toYou) return msg('parts.why.paysSelf');
  if (part.does === 'recover' && part.into !== 'hand' && part.finds !== 'color')
    return msg('parts.why.onlyColors');
  const [least, most] = rangeOf(part) ?? [0, 0];
  if ('amount' in part && (part.amount < least || part.amount > most))
    return least === most ? msg('parts.why.noNumber') : msg('parts.why.range', { least, most });
  return ('what' in part ? whyNoMove(part) : null) ?? whyNoCount(part) ?? whyNoCondition(part);
}

/** Why a part cannot be at that place on that kind of card. */
export function whyMisplaced(kind: StepsKind, part: Part, at: number): Message | null {
  const opensReaction = kind === 'reaction' && at === 0;
  if ((part.does === 'stop') !== opensReaction)
    return msg(opensReaction ? 'parts.why.mustStop' : 'parts.why.cannotStop');
  if (kind === 'cataclysm' && part.who === 'opponent') return msg('parts.why.aimedCataclysm');
  if (kind === 'reaction' && part.does === 'gainPlays') return msg('parts.why.reactionPlays');
  if (kind !== 'attack' && isAmong(ATTACK_CONDITIONS, part.onlyIf)) return msg('parts.why.noAttack');
  if (kind === 'attack' && part.does === 'swap') return msg('parts.why.attackTrade');
  return part.does === 'swap' && at > 0 ? msg('parts.why.lateTrade') : null;
}

export function whyNotAt(kind: StepsKind, part: Part, at: number): Message | null {
  return whyNonsense(part) ?? whyMisplaced(kind, part, at);
}

/** Why these parts make no card, or null if they do. */
export function whyUnbuildable({ kind, steps }: { kind: StepsKind; steps: readonly Part[] }): Message | null {
  if (steps.length === 0 && kind !== 'attack') return msg('parts.why.none');
  if (steps.length > MOST_PARTS) return msg('parts.why.tooMany', { most: MOST_PARTS });
  for (const [at, part] of steps.entries()) {
    const why = whyNotAt(kind, part, at);
    if (why) return steps.length > 1 ? msg('parts.why.inStep', { number: at + 1, why }) : why;
  }
  return null;
}

function formsOf(does: Part['does']): Part[] {
  const verb = VERBS[does];
  const amounts = verb.amount ? [{ amount: 1 }, ...COUNTS.map((per) => ({ amount: 1, per }))] : [{}];
  let details: object[] = amounts;
  if (does === 'pay')
    details = [{ toYou: true }, {}].flatMap((to) => amounts.map((its) => ({ ...to, ...its })));
  if (does === 'stop') details = [['trick', 'spell'], ['trick'], ['spell']].map((kinds) => ({ kinds }));
  if (does === 'recover')
    details = FINDS.flatMap((finds) => INTOS.map((into) => ({ finds, into, amount: 1 })));
  if (verb.what)
    details = verb.what.flatMap((what) =>
      CHOOSERS.flatMap((which) => (which === 'all' ? [{}] : amounts).map((its) => ({ what, which, ...its }))),
    );
  return verb.who.flatMap((who) => details.map((its) => ({ does, who, ...its }) as Part));
}

let forms: Part[] | undefined;

/** Every part that makes sense, with an amount of 1 where it has one, and no condition. */
export function everyForm(): readonly Part[] {
  return (forms ??= (Object.keys(VERBS) as Part['does'][])
    .flatMap(formsOf)
    .filter((part) => !whyNonsense(part)));
}
