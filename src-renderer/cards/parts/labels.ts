import type { PartField } from '@shared/game/effects/part-edits';
import type { CardMove, Condition, Count, Part, PartOf, Who } from '@shared/game/effects/parts';
import { t } from '../../app/text';

/** Spelled out, so that the compiler asks the catalog for a label for each. */
type Option =
  | `does.${Part['does']}`
  | `what.${CardMove['what']}`
  | `finds.${PartOf<'recover'>['finds']}`
  | `into.${PartOf<'recover'>['into']}`
  | `who.${Who}`
  | `onlyIf.${Condition | 'none'}`
  | `toYou.${true | 'none'}`
  | `which.${CardMove['which']}`
  | `kinds.${'trick' | 'spell' | 'trick,spell'}`
  | `per.${Count | 'none'}`;

export function nameOfOption(field: PartField, value: string): string {
  const option = `${field}.${value || 'none'}` as Option;
  return t(`partsEditor.${option}`);
}

export function nameOfField(part: Part, field: PartField): string {
  if (field === 'who' && part.does === 'swapHands') return t('partsEditor.field.with');
  if (field !== 'who' || !('what' in part || part.does === 'look')) return t(`partsEditor.field.${field}`);
  return t(part.does === 'give' ? 'partsEditor.field.to' : 'partsEditor.field.whose');
}
