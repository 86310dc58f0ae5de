<!-- @component A select whose rarer options stay behind one "More…" entry, until that or one of them is picked. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import { t } from '../app/text';

  interface Props extends Pick<HTMLSelectAttributes, 'id' | 'class' | 'aria-label'> {
    value: string;
    onpick: (value: string) => void;
    more: (readonly [value: string, label: string])[];
    children: Snippet;
  }

  const { value, onpick, more, children, ...attributes }: Props = $props();
  let asked = $state(false);
  let entry = $state<HTMLOptionElement>();
  const isOpen = $derived(asked || more.some(([its]) => its === value));

  async function change({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    if (!entry?.selected) return onpick(select.value);
    asked = true;
    await tick();
    select.value = value;
    // The system opens a list only just after a press.
    if (navigator.userActivation.isActive) select.showPicker();
  }
</script>

<select {...attributes} {value} onchange={change}>
  {@render children()}
  {#if isOpen}
    <optgroup label={t('houseRules.more.title')}>
      {#each more as [its, label] (its)}<option value={its}>{label}</option>{/each}
    </optgroup>
  {:else}
    <option bind:this={entry}>{t('houseRules.more.show')}</option>
  {/if}
</select>
