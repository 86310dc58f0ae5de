<script lang="ts">
  import type { HouseRules } from '@shared/game/house-rules';
  import { presetName } from '@shared/text/names';
  import { MORE_PRESETS, USUAL_PRESETS } from '@shared/workshop/built-ins';
  import { say, t } from '../app/text';
  import type { Presets } from './presets.svelte';
  import SelectWithMore from './SelectWithMore.svelte';

  let { id, presets, rules = $bindable() }: { id: string; presets: Presets; rules: HouseRules } = $props();
  const current = $derived(presets.matching(rules));
  const more = $derived(MORE_PRESETS.map(({ id, name }) => [id, say(presetName(name))] as const));
  // Rules that match no preset stay on the list, so that looking at a preset does not lose them.
  let custom = $state.raw<HouseRules | null>(null);

  function pick(pickedId: string): void {
    if (!current) custom = { ...rules };
    presets.pickedId = pickedId;
    rules = { ...(presets.all.find((preset) => preset.id === pickedId)?.rules ?? custom ?? rules) };
  }
</script>

<span>
  <SelectWithMore {id} value={current?.id ?? ''} onpick={pick} {more}>
    {#if !current || (custom && !presets.matching(custom))}<option value="">
        {t('houseRules.preset.custom')}
      </option>{/if}
    {#each USUAL_PRESETS as { id, name } (id)}<option value={id}>{say(presetName(name))}</option>{/each}
    {#if presets.own.length > 0}
      <optgroup label={t('houseRules.preset.yours')}>
        {#each presets.own as preset (preset.id)}<option value={preset.id}>{preset.name}</option>{/each}
      </optgroup>
    {/if}
  </SelectWithMore>
</span>

<style>
  span {
    display: contents;
  }
  span :global(select) {
    flex: 1 1 11rem;
    width: 100%;
    text-overflow: ellipsis;
  }
</style>
