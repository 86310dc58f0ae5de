// The closed vocabulary that action cards and cataclysms are made of. `engine/effects` carries it out.

/**
 * Whom a part is about. `opponent` is the one whom the card is aimed at, and `richest` is all who tie for most mana.
 * `next` and `previous` are your neighbors in the order of play, among those still in the game.
 */
export const WHOS = ['you', 'opponent', 'opponents', 'everyone', 'richest', 'next', 'previous'] as const;
export type Who = (typeof WHOS)[number];

/** Face-up cards that a part can reach. Choosing one card of a `set` moves the whole set. */
export const REACHES = ['pool', 'loose', 'set', 'ward', 'zone'] as const;
export type Reach = (typeof REACHES)[number];

/** Where cards go: to another player, to their owner's hand, to the discard pile, or to the partition zone. */
export const CARD_VERBS = ['take', 'return', 'discard', 'conjure'] as const;
export type CardVerb = (typeof CARD_VERBS)[number];

export const CHOOSERS = ['yourChoice', 'theirChoice', 'all'] as const;

/** What an amount can be multiplied by. "Their" is the player whom the part is about. */
export const COUNTS = [
  'yourSets',
  'opponentsSets',
  'theirSets',
  'theirLoose',
  'zoneCards',
  'halfMana',
] as const;
export type Count = (typeof COUNTS)[number];

/** Which cards of the discard pile a part can find, and where it can put one. */
export const FINDS = ['color', 'mana', 'action', 'any'] as const;
export const INTOS = ['hand', 'zone', 'collection'] as const;

/** What must lie face up for a part to be done (R36). "They" is each player whom the part is about. */
export const YOUR_CONDITIONS = ['youHaveWard', 'youHaveNoWard', 'youHaveSet', 'youHaveNoSet'] as const;
export const THEIR_CONDITIONS = [
  'theyHaveWard',
  'theyHaveNoWard',
  'theyHaveSet',
  'theyHaveNoSet',
  'theyLead',
] as const;
/** How an attack must have been answered (R37). */
export const ATTACK_CONDITIONS = ['warded', 'unwarded', 'hit', 'lost'] as const;
export const CONDITIONS = [...ATTACK_CONDITIONS, ...THEIR_CONDITIONS, ...YOUR_CONDITIONS] as const;
export type Condition = (typeof CONDITIONS)[number];

export function isAmong<Some extends Condition>(
  some: readonly Some[],
  condition?: Condition,
): condition is Some {
  return some.includes(condition as Some);
}

export interface Counted {
  amount: number;
  per?: Count;
}

/** Moves cards that belong to `who` or, with `give`, your own cards to `who`. */
export type CardMove = { does: CardVerb | 'give'; who: Who; what: Reach | 'hand' } & (
  ({ which: 'yourChoice' | 'theirChoice' } & Counted) | { which: 'all' }
);

type Deed =
  | CardMove
  /** `who` chooses cards of the discard pile. */
  | { does: 'recover'; who: Who; finds: (typeof FINDS)[number]; into: (typeof INTOS)[number]; amount: number }
  | { does: 'swapHands'; who: Who }
  | { does: 'swap'; who: 'opponent' }
  /** To the discard pile or, with `toYou`, as a debt to you. */
  | ({ does: 'pay'; who: Who; toYou?: true } & Counted)
  | ({ does: 'draw'; who: Who } & Counted)
  | { does: 'discardDown'; who: Who; amount: number }
  | { does: 'scry'; who: 'you'; amount: number }
  | ({ does: 'gainPlays'; who: 'you' } & Counted)
  | { does: 'summon'; who: 'you' }
  /** Puts a color or a wild from the hand into the partition zone, free to all. */
  | { does: 'unveil'; who: Who }
  /** You look at the hand of `who`. */
  | { does: 'look'; who: Who }
  | { does: 'skip'; who: Who }
  /** A card from each hand goes to the left, all at once. */
  | { does: 'pass'; who: 'everyone' }
  /** Makes the card a reaction to a card of these kinds. */
  | { does: 'stop'; who: 'you'; kinds: ('trick' | 'spell')[] };

export type Part = Deed & { onlyIf?: Condition };

export type PartOf<Does extends Part['does']> = Part & { does: Does };

/** A face-up card that a player points at as they cast an action card. */
export interface Target {
  does: CardVerb | 'give';
  whose: 'you' | 'opponent';
  what: Reach;
}

/** What a card that begins with this part is pointed at. Every other choice is made when its turn comes (R32). */
export function targetsOfPart(part: Part): Target[] {
  if (part.does === 'swap')
    return [
      { does: 'take', whose: 'opponent', what: 'loose' },
      { does: 'give', whose: 'you', what: 'loose' },
    ];
  if (!('which' in part) || part.which !== 'yourChoice' || part.what === 'hand' || part.per || part.onlyIf)
    return [];
  const { does, who, what } = part;
  if (who !== 'you' && who !== 'opponent') return [];
  return [{ does, whose: does === 'give' ? 'you' : who, what }];
}

/** Whether what it does turns on the face-up cards. */
export function readsTable(part: Part): boolean {
  return (
    ('what' in part && part.what !== 'hand') ||
    'per' in part ||
    part.does === 'pay' ||
    part.who === 'richest' ||
    (part.onlyIf !== undefined && !isAmong(ATTACK_CONDITIONS, part.onlyIf))
  );
}
