import type { Card } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { Target } from '@shared/game/effects/parts';
import { msg, type Phrase } from '@shared/text/phrase';
import { cardName, colorName } from '@shared/text/names';

/** "a color to take" */
export function targetInWords({ does, what }: Pick<Target, 'does' | 'what'>): Phrase {
  return msg('moves.target', { does, what });
}

/** Where a term of an attack's power comes from. */
export function sourceName(source: Card | Color): Phrase {
  return typeof source === 'string' ? colorName(source) : cardName(source);
}

export function skipsInWords(skips: number): Phrase {
  return msg('board.seat.skips', { skips });
}
