import type { HouseRules } from '../game/house-rules';
import { setsNeeded, type Handicaps } from '../play/handicap';
import { msg, sentences, type Series } from './phrase';

/** "Mia needs 2 sets and starts with ◇3.", for each seat that has a handicap. */
export function handicapsInWords(rules: HouseRules, handicaps: Handicaps, names: readonly string[]): Series {
  return sentences(
    handicaps.map((handicap, seat) => {
      if (!handicap) return null;
      const { fewerSets, mana } = handicap;
      const gives = fewerSets === 0 ? 'mana' : mana === 0 ? 'sets' : 'both';
      return msg('handicaps.of', { who: names[seat], gives, sets: setsNeeded(rules, handicap), mana });
    }),
  );
}
