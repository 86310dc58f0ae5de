<!-- @component Whether a wild stands for any color, or for one of two. -->
<script lang="ts">
  import { COLORS, type Color } from '@shared/game/colors';
  import type { EffectOf } from '@shared/game/effects/effect';
  import { colorName } from '@shared/text/names';
  import { say, t } from '../../app/text';
  import SelectField from './SelectField.svelte';

  const { wild, onchange }: { wild: EffectOf<'wild'>; onchange: (wild: EffectOf<'wild'>) => void } = $props();
  const named = (colors: readonly Color[]): [Color, string][] =>
    colors.map((color) => [color, say(colorName(color))]);
  const besides = (color: Color): Color[] => COLORS.filter((other) => other !== color);

  function setFirst(first: Color | 'any'): void {
    const { colors, ...anyColor } = wild;
    if (first === 'any') return onchange(anyColor);
    onchange({ ...wild, colors: [first, colors?.findLast((color) => color !== first) ?? besides(first)[0]] });
  }
</script>

<SelectField
  label={t('workshop.card.standsFor')}
  options={[['any', t('workshop.card.anyColor')], ...named(COLORS)]}
  value={wild.colors?.[0] ?? 'any'}
  onchange={setFirst}
/>
{#if wild.colors}
  {const [first, second] = $derived(wild.colors)}
  <SelectField
    label={t('workshop.card.orFor')}
    options={named(besides(first))}
    value={second}
    onchange={(color) => onchange({ ...wild, colors: [first, color] })}
  />
{/if}
