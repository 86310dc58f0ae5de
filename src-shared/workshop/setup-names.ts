// What a game's deck and house rules are called, on its row in the library and in the library's search.
import type { HouseRules } from '../game/house-rules';
import { deckName, presetName } from '../text/names';
import { msg, type Phrase } from '../text/phrase';
import { BUILT_IN_PRESETS, RELEASED_VARIANTS } from './built-ins';
import { presetMatching, type Preset } from './presets';

/** Null is a table's own cards. */
export function deckInWords(name: string | null): Phrase {
  return name === null ? msg('houseRules.deck.ourCards') : deckName(name);
}

export function presetInWords(preset?: Preset): Phrase {
  return preset ? presetName(preset.name) : msg('houseRules.preset.custom');
}

/** `stored` is the name that the game keeps. A game from before names were kept is matched against the `former` presets. */
export function storedRulesInWords(
  rules: HouseRules,
  stored: string | null,
  former: readonly Preset[],
): Phrase {
  if (stored) return presetName(stored);
  return presetInWords(
    presetMatching(
      [...BUILT_IN_PRESETS, ...(stored === null ? [...RELEASED_VARIANTS, ...former] : [])],
      rules,
    ),
  );
}
