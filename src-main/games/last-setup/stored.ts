// Each mode's last set-up. It points at players, decks and presets by id, and so follows every rename and edit.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Deck } from '@shared/game/cards';
import { levelSchema } from '@shared/play/companion/position';
import { deckSchema } from '@shared/game/deck-schema';
import { playerSchema, type Mode } from '@shared/play/game-record';
import type { HouseRules } from '@shared/game/house-rules';
import { houseRulesSchema } from '@shared/game/house-rules-schema';
import { asPlayer, type Player } from '@shared/play/players';
import { BUILT_IN_DECKS, BUILT_IN_PRESETS, DEFAULT_DECK, DEFAULT_PRESET } from '@shared/workshop/built-ins';
import { sameName } from '@shared/workshop/names';
import { presetMatching } from '@shared/workshop/presets';
import type { SetupNotice } from '@shared/ipc/setup';
import { savedDecks } from '../../decks/saved-decks';
import { savedPresets } from '../../decks/saved-presets';
import type { Store } from '../../store/store';

const KIND = 'lastSetup';
const byId = z.object({ id: z.string() });

/** Only what has no id is kept as a copy: a bot, custom rules, or a deck that is not in the workshop. */
const storedSchema = z.object({
  version: z.literal(1),
  players: z.array(z.object({ ...playerSchema.shape, id: z.string().nullable() })),
  deck: z.union([byId, z.object({ copy: deckSchema })]).nullable(),
  rules: z.union([byId, z.object({ copy: houseRulesSchema })]),
  companion: z.object({ level: levelSchema, profileId: z.string().nullable() }).optional(),
  manaOnly: z.boolean().optional(),
  /** The app moved it to a new edition, and says so until the next game starts. */
  newEdition: z.boolean().optional(),
});
type Stored = z.infer<typeof storedSchema>;

export interface Setup extends Pick<Stored, 'companion' | 'manaOnly'> {
  players: Player[];
  deck: Deck | null;
  rules: HouseRules;
  presetId?: string;
  notice?: SetupNotice;
}

/** The workshop's deck of that name, even if it has been edited since. Failing that, one with the same cards. */
function pointAtDeck(store: Store, deck: Deck): Stored['deck'] {
  const saved = savedDecks(store);
  const alike = [...BUILT_IN_DECKS, ...saved].find((other) =>
    isDeepStrictEqual({ ...other.deck, name: deck.name }, deck),
  );
  const found = saved.find((other) => sameName(other.deck.name, deck.name)) ?? alike;
  return found ? { id: found.id } : { copy: deck };
}

function pointAtRules(store: Store, { rules, presetId }: Setup): Stored['rules'] {
  const found = presetMatching([...BUILT_IN_PRESETS, ...savedPresets(store)], rules, presetId);
  return found ? { id: found.id } : { copy: rules };
}

/** `playerIds` go by seat, with null for a bot. */
export function withIds(store: Store, setup: Setup, playerIds: (string | null)[]): Stored {
  return {
    version: 1,
    players: setup.players.map((player, seat) => ({
      id: playerIds[seat],
      ...asPlayer(player),
      name: player.name.trim(),
    })),
    deck: setup.deck && pointAtDeck(store, setup.deck),
    rules: pointAtRules(store, setup),
    companion: setup.companion,
    manaOnly: setup.manaOnly,
  };
}

export function readStored(store: Store, mode: Mode): Stored | null {
  return store.documents.get(KIND, mode, storedSchema);
}

export function writeStored(store: Store, mode: Mode, stored: Stored): void {
  store.documents.put(KIND, mode, stored);
}

export function rememberSetup(store: Store, mode: Mode, setup: Setup): void {
  const ids = setup.players.map(({ name, bot }) => (bot ? null : store.players.idFor(name.trim())));
  writeStored(store, mode, withIds(store, setup, ids));
}

/** The players, deck and rules as they are now. */
export function resolved(
  store: Store,
  { players, deck, rules, companion, manaOnly, newEdition }: Stored,
): Setup {
  const nowDeck =
    deck && 'id' in deck
      ? [...BUILT_IN_DECKS, ...savedDecks(store)].find(({ id }) => id === deck.id)?.deck
      : (deck?.copy ?? null);
  const preset =
    'id' in rules
      ? [...BUILT_IN_PRESETS, ...savedPresets(store)].find(({ id }) => id === rules.id)
      : { id: undefined, rules: rules.copy };
  const gone = nowDeck === undefined ? (preset ? 'deck' : 'both') : !preset && 'preset';
  return {
    players: players.map(({ id, ...player }) => ({
      ...player,
      name: (id && store.players.find(id)?.name) || player.name,
    })),
    deck: nowDeck === undefined ? DEFAULT_DECK.deck : nowDeck,
    rules: (preset ?? DEFAULT_PRESET).rules,
    presetId: (preset ?? DEFAULT_PRESET).id,
    notice: gone ? `${gone}Deleted` : newEdition ? 'newEdition' : undefined,
    companion,
    manaOnly,
  };
}
