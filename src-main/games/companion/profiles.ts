import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Deck } from '@shared/cards';
import { OFFICIAL_SET_SIZES } from '@shared/colors';
import { hueOf, HUES, learnedFaces, NOTHING_LEARNED } from '@shared/companion/faces';
import {
  ourCardsSchema,
  profileNameSchema,
  type CardProfile,
  type OurCards,
} from '@shared/companion/our-cards';
import { nameKey } from '@shared/players';
import type { Store } from '../../store/store';

const KIND = 'ourCards';
const storedSchema = z.object({ version: z.literal(1), name: profileNameSchema, cards: ourCardsSchema });

/** O3 */
const WILDS = 2;

export function listProfiles(store: Store): CardProfile[] {
  return store.documents
    .list(KIND, storedSchema)
    .map(({ id, value: { name, cards } }) => ({ id, name, cards }));
}

function save(store: Store, { id, name, cards }: CardProfile): void {
  store.documents.put(KIND, id, { version: 1, name, cards });
}

export function forgetProfile(store: Store, id: string): void {
  store.documents.remove(KIND, id);
}

/** The profile of that name, made if there is none. */
export function profileNamed(store: Store, name: string): CardProfile {
  const known = listProfiles(store).find((profile) => nameKey(profile.name) === nameKey(name));
  if (known) return known;
  const profile = { id: randomUUID(), name, cards: NOTHING_LEARNED };
  save(store, profile);
  return profile;
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** `saved` without what `before` had and `after` lacks, and with what `after` added. */
function mergeList<T>(saved: T[], before: T[], after: T[], keyOf: (item: T) => unknown): T[] {
  const added = after.filter((item) => !before.some((other) => isSame(item, other)));
  const gone = before.filter((item) => !after.some((other) => isSame(item, other)));
  const replaced = new Set([...added, ...gone].map(keyOf));
  return [...saved.filter((item) => !replaced.has(keyOf(item))), ...added];
}

/** Saves only what one step learned or unlearned, so that resuming an old game wipes out nothing newer. */
export function teachProfile(store: Store, id: string, before: OurCards, after: OurCards): void {
  const profile = isSame(before, after) ? null : listProfiles(store).find((saved) => saved.id === id);
  if (!profile) return;
  const saved = profile.cards;
  const pick = <T>(field: (cards: OurCards) => T): T =>
    field(isSame(field(before), field(after)) ? saved : after);
  const cards: OurCards = {
    colors: Object.fromEntries(
      HUES.map((hue) => [hue, pick(({ colors }) => colors[hue])]).filter(([, values]) => values),
    ),
    mana: mergeList(saved.mana, before.mana, after.mana, (value) => value).sort((a, b) => a - b),
    actions: mergeList(saved.actions, before.actions, after.actions, ({ name }) => nameKey(name)),
    capturePlay: pick(({ capturePlay }) => capturePlay),
    discardPlay: pick(({ discardPlay }) => discardPlay),
  };
  // Two games' named cards together could pass the limit, and the profile must stay readable.
  if (ourCardsSchema.safeParse(cards).success) save(store, { ...profile, cards });
}

/** The companion never counts a deck, so it starts with a set of each color, two wilds and one of the rest. */
export function deckFromProfile({ name, cards }: CardProfile): Deck {
  return {
    name,
    setSizes: OFFICIAL_SET_SIZES,
    cards: learnedFaces(cards).map((card) => {
      const hue = hueOf(card);
      return { ...card, copies: hue === null ? 1 : hue === 'wild' ? WILDS : OFFICIAL_SET_SIZES[hue] };
    }),
  };
}
