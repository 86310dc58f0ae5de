import { stringify } from 'csv-stringify/sync';
import { kindOf, type Deck, type DeckEntry } from '@shared/game/cards';
import { storedColorName, COLORS, OFFICIAL_SET_SIZES } from '@shared/game/colors';
import { picturesOf } from '@shared/game/pictures';
import { DECK_FORMAT_VERSION, JSON_FORMAT, type DeckFormat } from '@shared/workshop/deck-file';
import { amountOf } from '@shared/game/effects';
import type { Effect } from '@shared/game/effects/effect';
import { english } from '@shared/text/english';
import { attackStepsText, partsText } from '@shared/text/parts/part-text';
import { asDataUrl, withoutTags, type Picture } from '../files/picture';
import { guardText } from '../files/spreadsheet-text';
import { pictureCells } from './files/csv-pictures';
import { spaced } from './files/fields';

function asJson(deck: Deck, held: Picture[]): string {
  const { name, setSizes, cards } = deck;
  const entries = cards.map(({ name, copies, value, effect, picture }) => ({
    name,
    copies,
    value,
    effect,
    picture,
  }));
  const file = {
    format: JSON_FORMAT,
    version: DECK_FORMAT_VERSION,
    name,
    setSizes,
    cards: entries,
    pictures: held.length > 0 ? Object.fromEntries(held.map((its) => [its.id, asDataUrl(its)])) : undefined,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** A set size is written on its color's row, so a color with no cards may need a row with no copies. */
function absentColors({ cards, setSizes }: Deck): DeckEntry[] {
  return COLORS.filter(
    (color) =>
      setSizes[color] !== OFFICIAL_SET_SIZES[color] &&
      !cards.some(({ effect }) => effect.type === 'color' && effect.color === color),
  ).map((color) => ({
    name: storedColorName(color),
    copies: 0,
    value: 0,
    effect: { type: 'color', color, cost: 0 },
  }));
}

function stepsCell(effect: Effect): string | null {
  if (effect.type === 'built') return english.say(partsText(effect.steps));
  return effect.type === 'attack' && effect.steps ? english.say(attackStepsText(effect.steps)) : null;
}

function asCsv(deck: Deck, held: Picture[]): string {
  const hasParts = deck.cards.some(({ effect }) => 'steps' in effect);
  const hasPlays = deck.cards.some(({ effect }) => 'plays' in effect);
  const hasPictures = picturesOf(deck).length > 0;
  const rows = [...deck.cards, ...absentColors(deck)].map((card, index) => {
    const { effect } = card;
    return {
      Name: guardText(card.name),
      Type: kindOf(card),
      Effect: spaced(effect.type),
      Copies: card.copies,
      Value: card.value,
      Color: 'color' in effect ? effect.color : 'colors' in effect ? effect.colors?.join(' or ') : null,
      Cost: 'cost' in effect ? effect.cost : null,
      'Set size': effect.type === 'color' ? deck.setSizes[effect.color] : null,
      Amount: 'plays' in effect ? null : amountOf(effect),
      Targets: 'targets' in effect ? effect.targets : null,
      Deck: index === 0 ? guardText(deck.name) : null,
      Text: 'text' in effect ? guardText(effect.text) : null,
      ...(hasParts && { Steps: stepsCell(effect) }),
      ...(hasPlays && { Plays: 'plays' in effect ? effect.plays : null }),
      ...(hasPictures && { Picture: guardText(card.picture ?? '') }),
    };
  });
  // Excel assumes a legacy encoding unless a byte-order mark says otherwise, and may split at semicolons.
  const bom = /\P{ASCII}/u.test(JSON.stringify(rows));
  const pictureRows = held.flatMap(pictureCells).map((cell) => ({ Name: cell }));
  return stringify([...rows, ...pictureRows], { header: true, bom, quoted_match: /[;|]/ });
}

/** It holds those of `pictures` that the deck uses, without their tags. */
export function writeDeck(deck: Deck, format: DeckFormat, pictures: Picture[] = []): string {
  const held = picturesOf(deck)
    .flatMap((id) => pictures.find((picture) => picture.id === id) ?? [])
    .flatMap((picture) => withoutTags(picture) ?? []);
  return format === 'json' ? asJson(deck, held) : asCsv(deck, held);
}
