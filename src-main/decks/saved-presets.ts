import { z } from 'zod';
import type { HouseRules } from '@shared/game/house-rules';
import { houseRulesSchema } from '@shared/game/house-rules-schema';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { BUILT_IN_PRESETS } from '@shared/workshop/built-ins';
import { besideBuiltIns, sameName, tidyName } from '@shared/workshop/names';
import { PRESET_LIMITS, presetMatching, type Preset } from '@shared/workshop/presets';
import type { Store } from '../store/store';

const KIND = 'preset';
/** The presets are copied once, before the first change to any of them. `FORMER_MARK` records that this was done. */
const FORMER_KIND = 'formerPreset';
const FORMER_MARK = ['formerPresets', 'kept'] as const;
const storedSchema = z.object({ version: z.literal(1), name: z.string(), rules: houseRulesSchema });

function presetsOf({ documents }: Store, kind: string): Preset[] {
  return documents.list(kind, storedSchema).map(({ id, value: { name, rules } }) => ({ id, name, rules }));
}

export function savedPresets(store: Store): Preset[] {
  const saved = presetsOf(store, KIND);
  const [builtIn, own] = [BUILT_IN_PRESETS, saved].map((presets) => presets.map(({ name }) => name));
  return saved.map((preset) => ({
    ...preset,
    name: besideBuiltIns(preset.name, builtIn, own, PRESET_LIMITS.name),
  }));
}

/** What a new game keeps: the name of the user's own preset that holds its rules, or else nothing. */
export function presetNameFor(store: Store, rules: HouseRules, pickedId?: string): string {
  const preset = presetMatching([...BUILT_IN_PRESETS, ...savedPresets(store)], rules, pickedId);
  return preset && !BUILT_IN_PRESETS.includes(preset) ? preset.name : '';
}

function areFormerKept({ documents }: Store): boolean {
  return documents.get(...FORMER_MARK, z.object({ version: z.literal(1) })) !== null;
}

/** The presets as they were before any change. An old game that stored no preset's name is matched against these. */
export function formerPresets(store: Store): Preset[] {
  return presetsOf(store, areFormerKept(store) ? FORMER_KIND : KIND);
}

function keepFormer(store: Store): void {
  if (areFormerKept(store)) return;
  store.db.transaction(() => {
    for (const { id, name, rules } of savedPresets(store))
      store.documents.put(FORMER_KIND, id, { version: 1, name, rules });
    store.documents.put(...FORMER_MARK, { version: 1 });
  })();
}

export function savePreset(store: Store, { id, name: typed, rules }: Preset): Preset[] {
  const name = tidyName(typed);
  const others = savedPresets(store).filter((preset) => preset.id !== id);
  if (!name) throw new Refused(msg('decks.preset.needsName'));
  if ([...BUILT_IN_PRESETS, ...others].some((preset) => sameName(preset.name, name)))
    throw new Refused(msg('decks.preset.nameTaken', { name }));
  if (others.length >= PRESET_LIMITS.saved)
    throw new Refused(msg('decks.preset.most', { most: PRESET_LIMITS.saved }));
  keepFormer(store);
  store.documents.put(KIND, id, { version: 1, name, rules });
  return savedPresets(store);
}

export function deletePreset(store: Store, id: string): Preset[] {
  keepFormer(store);
  store.documents.remove(KIND, id);
  return savedPresets(store);
}
