import { Refused } from '@shared/data/refusal';
import { DECK_LIMITS, isCataclysm, type DeckEntry } from '@shared/game/cards';
import {
  CARD_KINDS,
  TABLE_KINDS,
  type CardKind,
  type Effect,
  type EffectType,
} from '@shared/game/effects/effect';
import { COLORS, type Color, type SetSizes } from '@shared/game/colors';
import { EFFECT_TYPES, EFFECTS, withAmount } from '@shared/game/effects';
import { BUILT_KINDS } from '@shared/game/effects/grammar';
import { cardText } from '@shared/text/card-text';
import { english } from '@shared/text/english';
import { anyOf, msg, type Phrase } from '@shared/text/phrase';
import {
  COLOR_ALIASES,
  colorIn,
  isBlank,
  oneOf,
  plain,
  quoted,
  spaced,
  textOfAtMost,
  wholeNumber,
  wordAmong,
  type Field,
} from './fields';
import { builtIn, hasParts, refuseIdleParts, withItsSteps } from './read-built';
import type { Row } from './row';

const ALIASES = { colour: 'color', defence: 'defense' } as const;
const TARGETS = { 1: 'one', oneopponent: 'one', every: 'all', everyopponent: 'all' } as const;
/** Files from before these effects may have table-only cards of the same names. */
const NEWER_EFFECTS: EffectType[] = ['tribute', 'unveiling'];
/** Files from before these columns may have notes under the same headings. */
const NEWER_FIELDS: Field[] = ['plays', 'steps'];

const manaIn = (text: string): number => wholeNumber(text, 0, DECK_LIMITS.number);

/** Type or Effect may be left out where the rest is clear: an attack has one effect, and a card's name may be one. */
function effectTypeIn(row: Row): EffectType | undefined {
  const named = row.take('effect', (text) => oneOf(text, 'effect', EFFECT_TYPES, { colour: 'color' }));
  const kind = row.take<EffectType | CardKind>(
    'type',
    (text) => wordAmong(text, EFFECT_TYPES) ?? oneOf(text, 'type', CARD_KINDS, ALIASES),
  );
  if (row.problems.length > 0) return undefined;
  if (named === 'built' || (!named && kind !== 'attack' && hasParts(row))) return 'built';
  const fitting = EFFECT_TYPES.filter(
    (type) => type === kind || (type !== 'tableOnly' && type !== 'built' && EFFECTS[type].kind === kind),
  );
  if (named) {
    if (!kind || named === 'tableOnly' || fitting.includes(named)) return named;
    const [type, effect] = [row.text('type'), row.text('effect')].map(quoted);
    row.fault('type', msg('deckFile.card.misfit', { type, effect }));
    return undefined;
  }
  const byName = wordAmong(row.text('name'), fitting);
  const isFreeText = row.text('text') && !row.text('amount') && !row.text('power') && !row.text('strength');
  if (byName && !(isFreeText && NEWER_EFFECTS.includes(byName))) return byName;
  if (isFreeText && TABLE_KINDS.some((each) => each === kind)) return 'tableOnly';
  // A card with steps is read as built, so that the message says what is wrong with them.
  if (row.text('steps') && BUILT_KINDS.some((each) => each === kind)) return 'built';
  if (fitting.length === 1) return fitting[0];
  if (kind)
    row.fault('effect', msg('deckFile.card.whichEffect', { effects: anyOf([...fitting, 'table only']) }));
  else row.fault(row.has('type') ? 'type' : 'effect', msg('deckFile.need.type'));
  return undefined;
}

/** "Red" and "Ward of Red" say their own color. */
function colorOf(row: Row): Color | undefined {
  const inName = wordAmong(row.text('name').replace(/^ward of /i, ''), COLORS, COLOR_ALIASES);
  return inName && !row.text('color') ? inName : row.need('color', colorIn, msg('deckFile.need.color'));
}

/** "red or blue". A JSON file's list reaches the cell as its JSON text. */
function twoColorsIn(text: string): [Color, Color] {
  const colors = text
    .split(/\bor\b|[/,;|[\]]/i)
    .filter(plain)
    .map(colorIn);
  if (colors.length !== 2 || colors[0] === colors[1]) throw new Refused(msg('deckFile.card.twoColors'));
  return [colors[0], colors[1]];
}

function withItsAmount(row: Row, effect: Effect): Effect {
  const { amount } = EFFECTS[effect.type];
  if (!amount) return effect;
  const { key, min, max } = amount;
  if (amount.optional && key !== 'mana')
    return withAmount(effect, row.take(key, (text) => wholeNumber(text, min, max)) ?? 0);
  const field = key !== 'mana' && (row.text(key) || (row.has(key) && !row.has('amount'))) ? key : 'amount';
  const why = msg('deckFile.need.amount', { effect: effect.type });
  return withAmount(effect, row.need(field, (text) => wholeNumber(text, min, max), why) ?? min);
}

/** A cell that is bad has been noted in the row, and the sample's value stands in for it. */
function effectIn(row: Row, type: EffectType): Effect {
  if (type === 'built') return builtIn(row);
  const effect = { ...withItsAmount(row, EFFECTS[type].sample) };
  if ('color' in effect) effect.color = colorOf(row) ?? effect.color;
  if (effect.type === 'wild' && row.text('color')) effect.colors = row.take('color', twoColorsIn);
  if ('cost' in effect) {
    const field = row.text('cost') || !row.text('value') ? 'cost' : 'value';
    effect.cost = row.need(field, manaIn, msg('deckFile.need.cost')) ?? 0;
  }
  if ('targets' in effect)
    effect.targets = row.take('targets', (text) => oneOf(text, 'target', ['one', 'all'], TARGETS)) ?? 'one';
  if (effect.type === 'tableOnly') {
    const kindIn = (text: string): typeof effect.kind =>
      oneOf(text, 'tableOnlyType', TABLE_KINDS, { defence: 'defense' });
    effect.kind = row.need('type', kindIn, msg('deckFile.need.tableOnlyType')) ?? effect.kind;
    effect.text = row.take('text', (text) => textOfAtMost(text, DECK_LIMITS.text)) ?? '';
  }
  return effect.type === 'attack' ? withItsSteps(row, effect) : effect;
}

/** R2 */
function valueIn(row: Row, effect: Effect): number {
  if ('cost' in effect) return row.problems.length > 0 ? 0 : (row.take('value', manaIn) ?? effect.cost);
  if (!isCataclysm({ name: '', value: 0, effect }))
    return row.need('value', manaIn, msg('deckFile.need.value')) ?? 0;
  if (row.take('value', manaIn)) row.fault('value', msg('deckFile.card.cataclysmValue'));
  return 0;
}

/** Null if anything is wrong with it, which the row then says. It may have no copies. */
export function readCard(row: Row): DeckEntry | null {
  const type = effectTypeIn(row);
  const effect = type && effectIn(row, type);
  if (effect) refuseIdleParts(row, effect);
  const value = effect ? valueIn(row, effect) : 0;
  const name = row.need('name', (text) => textOfAtMost(text, DECK_LIMITS.name), msg('deckFile.need.name'));
  const copies = row.need(
    'copies',
    (text) => wholeNumber(text, 0, DECK_LIMITS.cards),
    msg('deckFile.need.copies'),
  );
  if (!effect || !name || copies === undefined || row.problems.length > 0) return null;
  return { name, value, effect, copies };
}

/** Cells that say something which the card has no use for. */
export function leftOvers(row: Row, card: DeckEntry, setSizes: SetSizes): Field[] {
  return row.leftOver().filter((field) => {
    const text = row.text(field);
    if (field !== 'text') return !/^0([.,]0+)?$/.test(text);
    return !isBlank(text) && plain(text) !== plain(english.say(cardText(card, setSizes)));
  });
}

/** Such a cell may have been typed in the wrong column, so it is never passed over. One under a newer heading is only `ignored`. */
export function refuseLeftOvers(row: Row, card: DeckEntry, setSizes: SetSizes, ignored: Phrase[]): void {
  const effect = spaced(card.effect.type);
  for (const field of leftOvers(row, card, setSizes)) {
    const column = row.columnOf(field);
    if (NEWER_FIELDS.includes(field)) ignored.push(msg('deckFile.card.cellOf', { column, card: card.name }));
    else if (field === 'text') row.fault(field, msg('deckFile.card.ownText', { effect }));
    else row.fault(field, msg('deckFile.card.unused', { text: quoted(row.text(field)), effect }));
  }
}
