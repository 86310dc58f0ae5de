<!-- @component A card's own picture, in the current color, as wide as its parent. -->
<script lang="ts">
  import type { Card } from '@shared/game/cards';
  import type { Color } from '@shared/game/colors';
  import { COLOR_SYMBOLS, emblemOf, HALO } from './art';
  import Strokes from './Strokes.svelte';

  /** `halo` sets it in a ring of rays. */
  const { card, halo = false }: { card: Card; halo?: boolean } = $props();
  const effect = $derived(card.effect);
  const main = $derived(
    effect.type === 'color'
      ? { drawing: COLOR_SYMBOLS[effect.color], width: 2, transform: 'translate(8 8) scale(2)' }
      : { drawing: emblemOf(effect), width: 2.4 },
  );
</script>

{#snippet disc(color: Color, x: number, y: number)}
  <g transform="translate({x} {y}) scale(0.9)" data-hue={color} class="color">
    <circle cx="12" cy="12" r="17" />
    <Strokes drawing={COLOR_SYMBOLS[color]} width={2.3} />
  </g>
{/snippet}

<svg viewBox={halo ? '-11.4 -11.4 86.8 86.8' : '0 0 64 64'} aria-hidden="true">
  {#if halo}<path class="halo" d={HALO} />{/if}
  <Strokes drawing={main.drawing} width={main.width} transform={main.transform} />
  {#if effect.type === 'ward'}
    {@render disc(effect.color, 21.2, 20.2)}
  {:else if effect.type === 'wild' && effect.colors}
    {@render disc(effect.colors[0], 5.2, 36.8)}{@render disc(effect.colors[1], 37.2, 36.8)}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .halo {
    fill: none;
    stroke: var(--halo, color-mix(in srgb, currentColor 45%, transparent));
    stroke-width: 0.8;
  }
  .color {
    color: var(--on-hue);
  }
  circle {
    fill: var(--hue);
    stroke: var(--on-hue);
  }
</style>
