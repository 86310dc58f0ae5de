<!-- @component Each color's set size, beside how many cards the deck has of it. -->
<script lang="ts">
  import { colorsOf, type Card } from '@shared/game/cards';
  import { COLORS, OFFICIAL_SET_SIZES } from '@shared/game/colors';
  import { colorName } from '@shared/text/names';
  import { deckSize } from '@shared/workshop/saved-deck';
  import { say, t } from '../app/text';
  import ColorSymbol from '../cards/ColorSymbol.svelte';
  import Button from '../ui/Button.svelte';
  import RuleTag from '../ui/RuleTag.svelte';
  import type { OpenDeck } from './open-deck.svelte';
  import SetSizeField from './fields/SetSizeField.svelte';

  const { open }: { open: OpenDeck } = $props();

  function copiesOf(test: (card: Card) => boolean): number {
    return deckSize({ cards: open.deck.cards.filter(test) });
  }
</script>

<div class="top row">
  <p class="soft">{t('workshop.sets.about')}</p>
  <RuleTag brief rule="O2" />
  {#if !open.locked}
    <Button size="small" onclick={() => open.change({ setSizes: OFFICIAL_SET_SIZES })}>
      {t('workshop.sets.useOfficial')}
    </Button>
  {/if}
</div>
<fieldset disabled={open.locked} aria-label={t('workshop.pane.sets')}>
  {#each COLORS as color (color)}
    {const count = $derived(copiesOf(({ effect }) => effect.type === 'color' && effect.color === color))}
    {const wilds = $derived(
      copiesOf((card) => card.effect.type === 'wild' && colorsOf(card).includes(color)),
    )}
    {const missing = $derived(Math.max(0, open.deck.setSizes[color] - count))}
    <div class="color panel">
      <span class="symbol"><ColorSymbol {color} /></span>
      <SetSizeField {open} {color} label={say(colorName(color))} />
      <p class={['soft', { short: missing > 0 }]}>
        {t(missing > wilds ? 'workshop.sets.never' : 'workshop.sets.supply', { count, missing })}
        {#if open.deck.setSizes[color] !== OFFICIAL_SET_SIZES[color]}
          {t('workshop.sets.official', { size: OFFICIAL_SET_SIZES[color] })}
        {/if}
      </p>
    </div>
  {/each}
</fieldset>

<style>
  .top {
    gap: 0.7rem;
    margin-bottom: 0.8rem;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 0.7rem;
  }
  .color {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5rem 0.9rem;
    align-content: start;
    align-items: center;
    padding: 0.9rem;
  }
  .symbol {
    font-size: 2.5rem;
    line-height: 1;
  }
  .color p {
    grid-column: 1 / -1;
    font-size: var(--text-sm);
  }
  .short {
    color: var(--warning);
  }
</style>
