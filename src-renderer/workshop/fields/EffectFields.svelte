<!-- @component The parameters of a card's effect. -->
<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { DECK_LIMITS } from '@shared/game/cards';
  import { TABLE_KINDS, type Effect } from '@shared/game/effects/effect';
  import { COLORS } from '@shared/game/colors';
  import { amountOf, EFFECTS, withAmount } from '@shared/game/effects';
  import { amountName } from '@shared/text/card-text';
  import { colorName, kindName } from '@shared/text/names';
  import { say, t } from '../../app/text';
  import Button from '../../ui/Button.svelte';
  import NumberField from './NumberField.svelte';
  import type { OpenDeck } from '../open-deck.svelte';
  import SelectField from './SelectField.svelte';
  import SetSizeField from './SetSizeField.svelte';
  import PartsDialog from '../PartsDialog.svelte';
  import TextField from './TextField.svelte';
  import WildFields from './WildFields.svelte';

  const { open, effect: shown }: { open: OpenDeck; effect: Effect } = $props();
  const amount = $derived(EFFECTS[shown.type].amount);
  let isBuilding = $state(false);

  function set(field: string, value: string | number): void {
    open.changeCard({ effect: { ...shown, [field]: value } }, field);
  }
</script>

{#if 'color' in shown}
  <SelectField
    label={t('workshop.card.color')}
    options={COLORS.map((color) => [color, say(colorName(color))] as const)}
    value={shown.color}
    onchange={(color) => set('color', color)}
  />
{/if}
{#if 'cost' in shown}
  <NumberField
    label={t('workshop.card.cost')}
    min={0}
    max={DECK_LIMITS.number}
    value={shown.cost}
    onchange={(cost) => set('cost', cost)}
  />
{/if}
{#if shown.type === 'color'}<SetSizeField
    {open}
    color={shown.color}
    label={t('workshop.card.setSize')}
  />{/if}
{#if shown.type === 'wild'}
  <WildFields wild={shown} onchange={(effect) => open.changeCard({ effect }, 'colors')} />
{/if}
{#if amount}
  <NumberField
    label={say(amountName(shown.type))}
    min={amount.min}
    max={amount.max}
    value={amountOf(shown) ?? amount.min}
    onchange={(value) => open.changeCard({ effect: withAmount(shown, value) }, 'amount')}
  />
{/if}
{#if 'targets' in shown}
  <SelectField
    label={t('workshop.card.targets')}
    options={(['one', 'all'] as const).map((its) => [its, t(`workshop.card.targets.${its}`)] as const)}
    value={shown.targets}
    onchange={(targets) => set('targets', targets)}
  />
{/if}
{#if shown.type === 'built' || shown.type === 'attack'}
  <div>
    <Button icon={ListOrdered} onclick={() => (isBuilding = true)}>
      {t(shown.steps ? 'workshop.card.editParts' : 'workshop.card.addParts')}
    </Button>
  </div>
  {#if isBuilding && open.card}
    <PartsDialog {open} card={open.card} built={shown} onclose={() => (isBuilding = false)} />
  {/if}
{:else if shown.type === 'tableOnly'}
  <SelectField
    label={t('workshop.card.kind')}
    options={TABLE_KINDS.map((kind) => [kind, say(kindName(kind))] as const)}
    value={shown.kind}
    onchange={(kind) => set('kind', kind)}
  />
  <p class="soft">{t('workshop.card.tableOnly')}</p>
  <div>
    <TextField
      label={t('workshop.card.text')}
      rows={2}
      value={shown.text}
      most={DECK_LIMITS.text}
      onchange={(text) => set('text', text)}
    />
  </div>
{/if}

<style>
  p {
    grid-column: span 2;
    align-self: end;
    font-size: var(--text-xs);
    line-height: 1.1;
  }
  div {
    grid-column: 1 / -1;
  }
</style>
