<!-- @component A number that is passed on as it is typed, whenever it is a legal one. -->
<script lang="ts">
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
  let complaint = $state('');

  function read({ currentTarget: { valueAsNumber, validity } }: { currentTarget: HTMLInputElement }): void {
    const range = `From ${min} to ${max}${validity.stepMismatch ? `, in steps of ${step}` : ''}.`;
    complaint = validity.valid ? '' : (validity.rangeOverflow && whyNoMore) || range;
    if (validity.valid) onchange(valueAsNumber);
  }

  function restore({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    currentTarget.valueAsNumber = value;
    complaint = '';
  }
</script>

<div class="workshop-field">
  <label class="caption" for={id}>{label}</label>
  <input
    {id}
    type="number"
    required
    {value}
    {min}
    {max}
    {step}
    aria-invalid={complaint !== ''}
    aria-describedby="{id}-complaint"
    oninput={read}
    onblur={restore}
  />
  <p id="{id}-complaint" class="complaint" aria-live="polite">{complaint}</p>
</div>
