<!-- @component Every house rule, explained. A change applies at once. -->
<script lang="ts">
  import {
    CHOICE_SETTINGS,
    EDITION_RULES,
    NUMBER_SETTINGS,
    settingsInWords,
    type HouseRules,
    type Setting,
  } from '@shared/game/house-rules';
  import type { Refusal } from '@shared/data/refusal';
  import { say, t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import RuleTag from '../ui/RuleTag.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import PresetBar from './PresetBar.svelte';
  import type { Presets } from './presets.svelte';
  import Problems from './Problems.svelte';

  interface Props {
    rules: HouseRules;
    presets: Presets;
    problems: readonly Refusal[];
    onclose: () => void;
  }

  let { rules = $bindable(), presets, problems, onclose }: Props = $props();
  const defaults = $derived(settingsInWords(EDITION_RULES[rules.edition]));

  function change(key: Setting, value: string | number): void {
    rules = { ...rules, [key]: value };
  }
</script>

{#snippet control(key: Setting, label: string)}
  {const setting = $derived({ ...NUMBER_SETTINGS, ...CHOICE_SETTINGS }[key])}
  {#if 'options' in setting}
    {const options = $derived(
      Object.entries(setting.options).map(([value, text]) => [value, say(text)] as const),
    )}
    <Choice {label} {options} bind:value={() => String(rules[key]), (value) => change(key, value)} />
  {:else}
    {const { min, max } = $derived(setting)}
    <Stepper {label} {min} {max} bind:value={() => Number(rules[key]), (value) => change(key, value)} />
  {/if}
{/snippet}

{#snippet settings(some: object, aboutWidth: string)}
  <ul>
    {#each settingsInWords(rules) as { key, label, help, rule, changed }, index (key)}
      {#if key in some}
        <li class={{ changed }}>
          <div style:flex="1 1 {aboutWidth}">
            <p class="title"><strong>{say(label)}</strong><RuleTag {rule} /></p>
            <p class="help soft minor">
              {say(help)}
              {#if changed}<strong>
                  {t('houseRules.dialog.default', { value: defaults[index].value })}
                </strong>{/if}
            </p>
          </div>
          {@render control(key, say(label))}
        </li>
      {/if}
    {/each}
  </ul>
{/snippet}

<Dialog title={t('houseRules.title')} width="68rem" {onclose}>
  <PresetBar {presets} bind:rules />
  <div class="settings">
    {@render settings(NUMBER_SETTINGS, '10rem')}
    {@render settings(CHOICE_SETTINGS, '14rem')}
  </div>
  {#snippet footer()}
    <Problems {problems} />
    {#if problems.length === 0}
      <p class="note soft grow minor">{t('houseRules.dialog.sources')}</p>
    {/if}
    <div class="buttons row">
      <Button onclick={() => (rules = { ...EDITION_RULES[rules.edition] })}>
        {t('houseRules.dialog.reset')}
      </Button>
      <Button look="primary" onclick={onclose}>{t('common.done')}</Button>
    </div>
  {/snippet}
</Dialog>

<style>
  .settings {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 1.2rem;
    margin: 0.6rem 0 -0.6rem -0.8rem;
  }
  ul {
    display: grid;
    align-content: space-between;
  }
  li,
  .title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
  }
  li {
    gap: 0.25rem 1rem;
    padding: 0.35rem 0 0.35rem 0.6rem;
    border-left: 0.2rem solid transparent;
  }
  .changed {
    border-color: var(--gold);
  }
  .help {
    margin-top: 0.15rem;
    line-height: 1.15;
  }
  .help strong {
    color: var(--gold);
  }
  .note {
    align-self: center;
  }
  .buttons {
    gap: 0.6rem;
  }
</style>
