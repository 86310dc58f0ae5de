<!-- @component One part's choices. Only those that make sense are offered. -->
<script lang="ts">
  import { rangeOf, type StepsKind } from '@shared/game/effects/grammar';
  import type { Part } from '@shared/game/effects/parts';
  import {
    fieldOf,
    optionsFor,
    PART_FIELDS,
    withField,
    type PartField,
  } from '@shared/game/effects/part-edits';
  import { t } from '../../app/text';
  import { nameOfField, nameOfOption } from './labels';

  interface Props {
    kind: StepsKind;
    at: number;
    part: Part;
    onchange: (part: Part) => void;
  }

  const { kind, at, part, onchange }: Props = $props();
  const id = $props.id();
  const amounts = $derived.by(() => {
    const [least, most] = rangeOf(part) ?? [0, 0];
    return Array.from({ length: most - least + 1 }, (_, index) => least + index);
  });
</script>

{#snippet choice(field: PartField)}
  {const options = $derived(optionsFor(kind, at, part, field))}
  {#if options.length > 1}
    <div>
      <label class="caption" for="{id}-{field}">{nameOfField(part, field)}</label>
      <select
        id="{id}-{field}"
        bind:value={() => fieldOf(part, field), (value) => onchange(withField(kind, at, part, field, value))}
      >
        {#each options as option (option)}<option value={option}>{nameOfOption(field, option)}</option>{/each}
      </select>
    </div>
  {/if}
{/snippet}

{#each PART_FIELDS.filter((field) => field !== 'per' && field !== 'onlyIf') as field (field)}{@render choice(
    field,
  )}{/each}
{#if 'amount' in part && amounts.length > 1}
  <div>
    <label class="caption" for="{id}-amount">{t('partsEditor.field.amount')}</label>
    <select id="{id}-amount" bind:value={() => part.amount, (amount) => onchange({ ...part, amount })}>
      {#each amounts as amount (amount)}<option value={amount}>{amount}</option>{/each}
    </select>
  </div>
{/if}
{@render choice('per')}
{@render choice('onlyIf')}

<style>
  div {
    display: grid;
    gap: 0.1rem;
  }
</style>
