import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { levelSchema } from '@shared/play/companion/position';
import { deckSchema } from '@shared/game/deck-schema';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { playerSchema, type Mode } from '@shared/play/game-record';
import { FIRST_EDITION_RULES } from '@shared/game/house-rules';
import { houseRulesSchema } from '@shared/game/house-rules-schema';
import { nameKey, type Player } from '@shared/play/players';
import { DEFAULT_DECK, DEFAULT_PRESET, RELEASED_VARIANTS, USUAL_PRESETS } from '@shared/workshop/built-ins';
import { presetMatching, sameRules } from '@shared/workshop/presets';
import type { Store } from '../../store/store';
import { listProfiles } from '../companion/profiles';
import { readStored, resolved, withIds, writeStored, type Setup } from './stored';

// Version 1.0 kept a `lineUp` of names and copies.
const oldDigital = z.object({ players: z.array(playerSchema), deck: deckSchema, rules: houseRulesSchema });
const oldCompanion = z.object({
  names: z.array(z.string()),
  level: levelSchema,
  deck: deckSchema.nullable(),
  rules: houseRulesSchema,
  profileName: z.string(),
});

function oldLineUp(store: Store, mode: Mode): Setup | null {
  if (mode === 'digital') return store.documents.get('lineUp', mode, oldDigital);
  const old = store.documents.get('lineUp', mode, oldCompanion);
  if (!old) return null;
  const profile = listProfiles(store).find(({ name }) => nameKey(name) === nameKey(old.profileName));
  return {
    players: old.names.map((name) => ({ name, bot: null })),
    deck: old.deck,
    rules: old.rules,
    companion: { level: old.level, profileId: profile?.id ?? null },
  };
}

/** A game's opening keeps the names that it began with beside the ids, so it knows who has since been renamed. */
function idsBehind(store: Store, mode: Mode, players: Player[]): (string | null)[] {
  const openings = store.db
    .prepare<[Mode], string>(
      `SELECT body -> 'players' FROM games JOIN openings ON game = key
       WHERE mode = ? AND json_valid(body) ORDER BY key DESC`,
    )
    .pluck();
  const keyOf = (seats: Player[]): string =>
    JSON.stringify(seats.map(({ name, bot }) => [nameKey(name), bot]));
  const seatsSchema = z.array(z.object({ ...playerSchema.shape, id: z.string().nullable() }));
  for (const text of openings.iterate(mode)) {
    const seats = seatsSchema.safeParse(JSON.parse(text)).data;
    if (seats && keyOf(seats) === keyOf(players)) return seats.map(({ id }) => id);
  }
  return players.map(({ name, bot }) => (bot ? null : (store.players.named(name)?.id ?? null)));
}

/** The standard deck with a built-in preset becomes today's. Anything that the player made stays as they made it. */
function withTodaysDefaults(setup: Setup): Setup | null {
  const { deck, rules } = setup;
  const isStandard = !deck || isDeepStrictEqual(deck.cards, FIRST_EDITION_DECK.cards);
  const was = sameRules(rules, FIRST_EDITION_RULES)
    ? DEFAULT_PRESET
    : presetMatching(RELEASED_VARIANTS, rules);
  const preset = USUAL_PRESETS.find(({ id }) => id === was?.id);
  return isStandard && preset ? { ...setup, deck: deck && DEFAULT_DECK.deck, rules: preset.rules } : null;
}

function upgraded(store: Store, mode: Mode): ReturnType<typeof readStored> {
  const old = oldLineUp(store, mode);
  const moved = old && withTodaysDefaults(old);
  const stored = old && {
    ...withIds(store, moved ?? old, idsBehind(store, mode, old.players)),
    newEdition: moved !== null,
  };
  try {
    if (stored) writeStored(store, mode, stored);
  } catch {
    // Reading must work on a full disk. The old line-up stays, and is upgraded next time.
  }
  return stored;
}

export function recallSetup(store: Store, mode: Mode): Setup | null {
  // Upgrades both modes' set-ups at once: the home screen asks first, so they get ids before a deck can be renamed.
  const [digital, companion] = (['digital', 'companion'] as const).map(
    (each) => readStored(store, each) ?? upgraded(store, each),
  );
  const stored = { digital, companion }[mode];
  return stored && resolved(store, stored);
}
