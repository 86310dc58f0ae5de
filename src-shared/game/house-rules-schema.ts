import { z } from 'zod';
import { CHOICE_SETTINGS, EDITIONS, NUMBER_SETTINGS, type HouseRules } from './house-rules';

const numbers = Object.entries(NUMBER_SETTINGS).map(([key, { min, max }]) => [
  key,
  z.int().min(min).max(max),
]);
const choices = Object.entries(CHOICE_SETTINGS).map(([key, { options }]) => [
  key,
  z.literal(Object.keys(options)),
]);

export const houseRulesSchema = z.strictObject(
  Object.fromEntries([['edition', z.literal(EDITIONS)], ...numbers, ...choices]),
) as z.ZodType as z.ZodType<HouseRules, HouseRules>;
