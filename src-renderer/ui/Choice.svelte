<!-- @component One of a few options, side by side. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, text: string])[];
    value: T;
    touch?: boolean;
  }

  let { label, options, value = $bindable(), touch = false }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} class={{ touch }}>
  {#each options as [option, text] (option)}
    <label class="minor bold soft">
      <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />{text}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    width: fit-content;
    padding: 0.15rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--well);
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 1.9rem;
    padding: 0 0.75rem;
    border-radius: var(--radius-sm);
  }
  .touch label {
    min-width: 44px;
    min-height: max(44px, 2.75rem);
    font-size: var(--text-md);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  label:hover {
    color: var(--ink);
  }
  label:has(:checked) {
    background: var(--ink);
    color: var(--panel);
  }
</style>
