// Changing a built card one choice at a time, so that it makes sense after each.
import { everyForm, rangeOf, whyMisplaced, whyNotAt, type BuiltKind, type StepsKind } from './grammar';
import { CONDITIONS, type Condition, type Part } from './parts';

/** What there is to choose about a part, in order: each choice narrows the later ones. */
export const PART_FIELDS = [
  'does',
  'what',
  'finds',
  'into',
  'who',
  'toYou',
  'which',
  'kinds',
  'per',
  'onlyIf',
] as const;
export type PartField = (typeof PART_FIELDS)[number];

/** Empty for a field that the part lacks. */
export function fieldOf(part: Part, field: PartField): string {
  return String((part as Partial<Record<PartField, unknown>>)[field] ?? '');
}

function withCondition({ onlyIf: _old, ...part }: Part, onlyIf: Condition | undefined): Part {
  return onlyIf ? { ...part, onlyIf } : part;
}

/** The parts that can stand at that place, and that agree with `part` in every field before this one. */
function formsLike(kind: StepsKind, at: number, part: Part, field: PartField): Part[] {
  if (field === 'onlyIf')
    return [undefined, ...CONDITIONS]
      .map((its) => withCondition(part, its))
      .filter((form) => !whyNotAt(kind, form, at));
  const settled = PART_FIELDS.slice(0, PART_FIELDS.indexOf(field));
  return everyForm().filter(
    (form) =>
      settled.every((its) => fieldOf(form, its) === fieldOf(part, its)) && !whyMisplaced(kind, form, at),
  );
}

export function optionsFor(kind: StepsKind, at: number, part: Part, field: PartField): string[] {
  return [...new Set(formsLike(kind, at, part, field).map((form) => fieldOf(form, field)))];
}

/** The part with one field changed, and as much of the rest kept as still makes sense. */
export function withField(kind: StepsKind, at: number, part: Part, field: PartField, value: string): Part {
  let forms = formsLike(kind, at, part, field).filter((form) => fieldOf(form, field) === value);
  for (const later of PART_FIELDS.slice(PART_FIELDS.indexOf(field) + 1)) {
    const alike = forms.filter((form) => fieldOf(form, later) === fieldOf(part, later));
    if (alike.length > 0 && (later === 'per' || later in part)) forms = alike;
  }
  const [plain = part] = forms;
  const kept = withCondition(plain, part.onlyIf);
  const form = field === 'onlyIf' || whyNotAt(kind, kept, at) ? plain : kept;
  const range = rangeOf(form);
  if (field === 'does' || !range || !('amount' in form) || !('amount' in part)) return form;
  return { ...form, amount: Math.min(range[1], Math.max(range[0], part.amount)) };
}

export const NEW_PART: Part = { does: 'draw', who: 'you', amount: 1 };

/** The parts for another kind of card: a reaction begins by stopping a card, and no other kind may. */
export function partsAs(kind: BuiltKind, parts: readonly Part[]): Part[] {
  const rest = parts.filter(({ does }) => does !== 'stop');
  if (kind !== 'reaction') return rest.length > 0 ? rest : [NEW_PART];
  return [
    parts.find(({ does }) => does === 'stop') ?? { does: 'stop', who: 'you', kinds: ['trick', 'spell'] },
    ...rest,
  ];
}
