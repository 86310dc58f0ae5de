// What other tools' headings and types of card most likely mean. The user sees each guess before anything is imported.
import { CARD_KINDS, type CardKind } from '@shared/game/effects/effect';
import { EFFECT_TYPES } from '@shared/game/effects';
import { PICTURE_ID } from '@shared/game/pictures';
import { fieldNamed, plain, wordAmong, type Field } from './fields';

const HEADINGS: Partial<Record<Field, string>> = {
  name: 'title cardtitle label nom nome nombre titel titre titulo título titolo',
  copies:
    'number num no n copy numcopies numberofcopies cardcount frequency freq duplication multi amt qt anzahl quantité cantidad quantità',
  type: 'category class kindofcard suit typ tipo',
  value: 'manacost price worth energy gold kosten wert coût valeur coste valor costo',
  text: 'description desc rules rulestext ruletext body bodytext ability abilitytext effecttext oracletext beschreibung texte texto testo',
  color: 'farbe couleur colore',
  power: 'attack atk damage dmg',
  strength: 'defense defence def',
};

const KINDS: Partial<Record<CardKind, string>> = {
  mana: 'resource land energy money treasure',
  color: 'colour',
  wild: 'joker wildcard',
  attack: 'weapon',
  enhancement: 'boost buff upgrade',
  defense: 'defence shield armor armour ward',
  reaction: 'counter instant interrupt response',
  cataclysm: 'disaster catastrophe',
};

function keyWith<Key extends string>(words: Partial<Record<Key, string>>, word: string): Key | undefined {
  return (Object.keys(words) as Key[]).find((key) => words[key]?.split(' ').includes(word));
}

export function likelyField(heading: string): Field | undefined {
  // Some tools wrap a heading in brackets or braces.
  const bare = heading.replace(/^[\s"[{<@$]+|[\s"\]}>]+$/g, '');
  return fieldNamed(bare) ?? keyWith(HEADINGS, plain(bare));
}

export function likelyKind(written: string): CardKind {
  const words = written.toLowerCase().split(/\P{L}+/u);
  return words.map((word) => wordAmong(word, CARD_KINDS) ?? keyWith(KINDS, word)).find(Boolean) ?? 'spell';
}

function isCounting(cells: string[]): boolean {
  return cells.length > 2 && cells.every((cell, row) => Number(cell) === Number(cells[0]) + row);
}

/** Our own words mean other things elsewhere: an Effect is usually prose, and a Cost the number in the corner. */
export function likelyFields(headings: string[], cellsAt: (column: number) => string[]): (Field | null)[] {
  const named = headings.map((heading, at) =>
    // Rows that are numbered 1, 2, 3 are not that many copies.
    isCounting(cellsAt(at)) && !fieldNamed(heading) && likelyField(heading) === 'copies'
      ? undefined
      : likelyField(heading),
  );
  const lacks = (field: Field): boolean => !named.includes(field);
  const fields = named.map((field, at): Field | undefined => {
    const cells = cellsAt(at);
    const mostly = (fits: (cell: string) => unknown): boolean => cells.filter(fits).length > cells.length / 2;
    if (field === 'effect' && !mostly((cell) => wordAmong(cell, EFFECT_TYPES)))
      return lacks('text') ? 'text' : undefined;
    if (field === 'picture' && !mostly((cell) => PICTURE_ID.test(cell))) return undefined;
    if (field === 'cost' && lacks('value')) return 'value';
    if (field === 'amount' && lacks('copies')) return 'copies';
    return field;
  });
  const best = (field: Field): number => {
    const ours = fields.findIndex((other, at) => other === field && fieldNamed(headings[at]) === field);
    return ours < 0 ? fields.indexOf(field) : ours;
  };
  return fields.map((field, at) => (field && best(field) === at ? field : null));
}
