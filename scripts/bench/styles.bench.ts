import { BOT_LEVELS, BOT_NAMES, BOT_STYLES } from '@shared/play/players';
import { DEFAULT_DECK, DEFAULT_PRESET } from '@shared/workshop/built-ins';
import { measureStyles, SIGNATURES } from '../../src-main/bots/style-measures';
import { materialsOf } from '../../src-main/engine/digital/game';
import type { Figure } from './figure';

/** How much more each character does of what its style is named for than the nearer of the other two. */
export async function measure(): Promise<Figure[]> {
  const materials = materialsOf(DEFAULT_DECK.deck, DEFAULT_PRESET.rules);
  return BOT_LEVELS.flatMap((level) => {
    const games = level === 'archmage' ? 30 : 300;
    const measures = measureStyles(materials, level, { games, seed: 2, playouts: 100 });
    return BOT_STYLES.map((style) => {
      const deed = SIGNATURES[style];
      const others = BOT_STYLES.filter((other) => other !== style).map((other) => measures[other][deed]);
      return {
        id: `style.${level}.${style}`,
        label: `${BOT_NAMES[level]} ${style}: ${measures[style][deed].toFixed(1)} ${deed} in ten turns`,
        value: measures[style][deed] / Math.max(...others),
        unit: '× others',
        atLeast: 1.05,
      };
    });
  });
}
