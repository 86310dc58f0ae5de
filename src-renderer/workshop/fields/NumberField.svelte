<!-- @component A number that is passed on as it is typed, whenever it is a legal one. -->
<script lang="ts">
  import { t } from '../../app/text';
  import { FieldEdit } from './field-edit.svelte';
  import './field.css';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    /** Said in place of the range when the number is too large. */
    whyNoMore?: string;
    onchange: (value: number) => void;
  }

  const { label, value, min, max, step = 1, whyNoMore, onchange }: Props = $props();
  const id = $props.id();
  const edit = new FieldEdit(() => ({ label, value, onchange }));

  function read({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const { valid, stepMismatch, rangeOverflow } = input.validity;
    const key = stepMismatch ? 'workshop.field.rangeInSteps' : 'workshop.field.range';
    const range = t(key, { min, max, step });
    edit.type(input.value, input.valueAsNumber, valid ? '' : (rangeOverflow && whyNoMore) || range);
  }
</script>

<div class="workshop-field">
  <label class="caption" for={id}>{label}</label>
  <input
    {id}
    type="number"
    required
    value={edit.typed ?? value}
    {min}
    {max}
    {step}
    aria-invalid={edit.complaint !== ''}
    aria-describedby="{id}-complaint"
    oninput={read}
    onblur={edit.end}
  />
  <p id="{id}-complaint" class="complaint" aria-live="polite">{edit.complaint}</p>
</div>
