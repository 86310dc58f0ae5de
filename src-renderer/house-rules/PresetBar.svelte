<!-- @component Picks a preset, and saves, renames and deletes the user's own. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { HouseRules } from '@shared/game/house-rules';
  import type { Refusal } from '@shared/data/refusal';
  import { PRESET_LIMITS, type Preset } from '@shared/workshop/presets';
  import { Draft } from '../app/drafts.svelte';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Presets } from './presets.svelte';
  import PresetSelect from './PresetSelect.svelte';

  let { presets, rules = $bindable() }: { presets: Presets; rules: HouseRules } = $props();
  const id = $props.id();
  const current = $derived(presets.matching(rules));
  const own = $derived(presets.own.find((preset) => preset === current));
  /** The user's preset that was picked and then changed. It can be updated even if the rules now match another. */
  const departedFrom = $derived(
    presets.own.find((preset) => preset.id === presets.pickedId && preset !== current),
  );

  const draft = new Draft<{ id: string; name: string } | null>('preset name', null);
  const naming = $derived(draft.value);
  let deleted = $state.raw<Preset | null>(null);
  let refusal = $state.raw<Refusal | null>(null);

  onMount(() => {
    if (own && !departedFrom) presets.pickedId = own.id;
  });

  /** The control that was just used may be gone, so the focus goes to the field. */
  async function show(next: typeof draft.value): Promise<void> {
    draft.value = next;
    refusal = null;
    await tick();
    const field = document.getElementById(id);
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  }

  async function save(preset: Preset): Promise<void> {
    refusal = await presets.save(preset);
    if (refusal) return;
    deleted = null;
    await show(null);
  }

  async function remove(preset: Preset): Promise<void> {
    refusal = await presets.delete(preset);
    if (refusal) return;
    deleted = preset;
    await show(null);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // Renaming leaves a preset's rules alone, whichever are on show by now.
    const renamed = presets.own.find(({ id }) => id === naming?.id);
    if (naming) void save({ ...naming, rules: renamed?.rules ?? rules });
  }
</script>

<form class="row wrap" onsubmit={submit}>
  {#if naming}
    <label class="caption" for={id}>{t('houseRules.preset.name')}</label>
    <input {id} bind:value={naming.name} maxlength={PRESET_LIMITS.name} autocomplete="off" />
    <Button type="submit" look="primary">{t('common.save')}</Button>
    <Button onclick={() => show(null)}>{t('common.cancel')}</Button>
  {:else}
    <label class="caption" for={id}>{t('houseRules.preset.title')}</label>
    <span class="field"><PresetSelect {id} {presets} bind:rules /></span>
    {#if own}
      <Button onclick={() => show({ id: own.id, name: own.name })}>{t('houseRules.preset.rename')}</Button>
      <Button look="danger" onclick={() => remove(own)}>{t('common.delete')}</Button>
    {:else}
      <Button onclick={() => show({ id: crypto.randomUUID(), name: '' })}>
        {t('houseRules.preset.saveAs')}
      </Button>
    {/if}
    {#if departedFrom}
      <Button onclick={() => save({ ...departedFrom, rules })}>
        <span class="one-line name">{t('houseRules.preset.update', { name: departedFrom.name })}</span>
      </Button>
    {/if}
    {#if deleted}
      <Button look="quiet" onclick={() => deleted && save(deleted)}>
        <span class="one-line name">{t('houseRules.preset.restore', { name: deleted.name })}</span>
      </Button>
    {/if}
  {/if}
  {#if refusal}<Notice {...refusal} />{/if}
</form>

<style>
  input,
  .field {
    width: 18rem;
  }
  .name {
    max-width: 14rem;
  }
</style>
