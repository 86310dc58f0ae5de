<!-- @component The house rules in short: a preset, what differs from the defaults, and the way to every setting. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { changedSettings, type HouseRules } from '@shared/game/house-rules';
  import type { Refusal } from '@shared/data/refusal';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Rich from '../ui/Rich.svelte';
  import { Presets } from './presets.svelte';
  import PresetSelect from './PresetSelect.svelte';
  import RulesDialog from './RulesDialog.svelte';

  interface Props {
    rules: HouseRules;
    problems: readonly Refusal[];
    /** For a caller that needs to know which preset is picked. */
    presets?: Presets;
    /** For a narrow column: one row, with nothing said of the default rules. */
    brief?: boolean;
  }

  let { rules = $bindable(), problems, presets = new Presets(), brief = false }: Props = $props();
  const id = $props.id();
  const changes = $derived(changedSettings(rules));
  let editing = $state(false);
</script>

<div class="picker stack">
  <label class="caption" for={id}>{t('houseRules.title')}</label>
  <div class="flow">
    <PresetSelect {id} {presets} bind:rules />
    {#if brief}
      <Button
        icon={SlidersHorizontal}
        label={t('houseRules.picker.change')}
        onclick={() => (editing = true)}
      />
    {:else}
      <Button icon={SlidersHorizontal} onclick={() => (editing = true)}>
        {t('houseRules.picker.change')}
      </Button>
    {/if}
  </div>
  {#if changes.length > 0}
    <ul class="flow" aria-label={t('houseRules.picker.changes')}>
      {#each changes as message, index (index)}<li class="minor"><Rich {message} /></li>{/each}
    </ul>
  {:else if !brief}
    <p class="soft minor">{t('houseRules.picker.unchanged')}</p>
  {/if}
</div>

{#if editing}<RulesDialog bind:rules {presets} {problems} onclose={() => (editing = false)} />{/if}

<style>
  .picker {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  ul {
    gap: 0.25rem;
  }
  li {
    padding: 0.1rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--panel-raised);
  }
</style>
