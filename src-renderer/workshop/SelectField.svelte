<script lang="ts" generics="T extends string">
  import './field.css';

  interface Props {
    label: string;
    options: readonly (readonly [value: T, text: string])[];
    value: T;
    onchange: (value: T) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="workshop-field">
  <label class="caption" for={id}>{label}</label>
  <select {id} bind:value={() => value, onchange}>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</div>
