import { DEFAULT_RULES, type HouseRules } from '../house-rules';

export interface Preset {
  id: string;
  name: string;
  rules: HouseRules;
}

export const PRESET_LIMITS = { name: 40, saved: 100 } as const;

function builtIn(id: string, name: string, changes: Partial<HouseRules>): Preset {
  return { id, name, rules: { ...DEFAULT_RULES, ...changes } };
}

export const BUILT_IN_PRESETS: readonly Preset[] = [
  builtIn('default', 'Default rules', {}),
  builtIn('quick', 'Quick game', { setsToWin: 2, draw: 3 }),
  builtIn('long', 'Long game', { setsToWin: 4, dusk: 'standing' }),
  builtIn('gentle', 'Gentle', { handLimit: 9, captureBy: 'conjurer', discardPlay: 'free' }),
  builtIn('cutthroat', 'Cutthroat', { playsPerTurn: 4, lostAttackCost: 0, capturePlay: 'never' }),
  builtIn('strict', 'Strict', { capturePlay: 'always', wildSets: 'needsRealCard' }),
  builtIn('physical', 'Easy on physical cards', { dusk: 'none', bankedActions: 'recover' }),
];

export function sameRules(a: HouseRules, b: HouseRules): boolean {
  return (Object.keys(DEFAULT_RULES) as (keyof HouseRules)[]).every((key) => a[key] === b[key]);
}
