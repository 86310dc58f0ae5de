<!-- @component A card's own picture, in the current color, as wide as its parent. -->
<script lang="ts">
  import type { Card } from '@shared/cards';
  import { COLOR_SYMBOLS, emblemOf } from './art';
  import Strokes from './Strokes.svelte';

  const { card }: { card: Card } = $props();
  const effect = $derived(card.effect);
</script>

<svg viewBox="0 0 64 64" aria-hidden="true">
  {#if effect.type === 'color'}
    <g transform="translate(8 8) scale(2)"><Strokes drawing={COLOR_SYMBOLS[effect.color]} width={2} /></g>
  {:else}
    <Strokes drawing={emblemOf(effect)} width={2.4} />
    {#if effect.type === 'ward'}
      <g transform="translate(21.2 20.2) scale(0.9)" data-color={effect.color} class="color">
        <circle cx="12" cy="12" r="17" />
        <Strokes drawing={COLOR_SYMBOLS[effect.color]} width={2.3} />
      </g>
    {/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .color {
    color: var(--on-hue);
  }
  circle {
    fill: var(--hue);
    stroke: var(--on-hue);
  }
</style>
