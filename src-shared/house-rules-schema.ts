import { z } from 'zod';
import {
  CHOICE_SETTINGS,
  NUMBER_SETTINGS,
  type ChoiceSetting,
  type HouseRules,
  type NumberSetting,
} from './house-rules';

function number(key: NumberSetting): z.ZodType<number> {
  return z.int().min(NUMBER_SETTINGS[key].min).max(NUMBER_SETTINGS[key].max);
}

function choice<K extends ChoiceSetting>(key: K): z.ZodType<HouseRules[K]> {
  return z.literal(Object.keys(CHOICE_SETTINGS[key].options) as HouseRules[K][]);
}

export const houseRulesSchema: z.ZodType<HouseRules> = z.strictObject({
  setsToWin: number('setsToWin'),
  playsPerTurn: number('playsPerTurn'),
  handLimit: number('handLimit'),
  openingHand: number('openingHand'),
  draw: number('draw'),
  emptyHandDraw: number('emptyHandDraw'),
  lostAttackCost: number('lostAttackCost'),
  capturePlay: choice('capturePlay'),
  captureBy: choice('captureBy'),
  discardPlay: choice('discardPlay'),
  wildSets: choice('wildSets'),
  dusk: choice('dusk'),
  bankedActions: choice('bankedActions'),
});
