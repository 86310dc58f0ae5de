<!-- @component One card, small enough for two dozen to a row and large enough for a finger. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Shield from '@lucide/svelte/icons/shield';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Card } from '@shared/game/cards';
  import type { Color } from '@shared/game/colors';
  import { colorOrWildOf, isUnpriced } from '@shared/play/companion/faces';
  import { cardName, colorName } from '@shared/text/names';
  import { commas } from '@shared/text/phrase';
  import { say, t } from '../../app/text';
  import Prose from '../../ui/Prose.svelte';
  import { hotkeyOf } from '../cards';
  import ColorSymbol from '../../cards/ColorSymbol.svelte';
  import { sessionIfAny } from '../session.svelte';

  interface Props extends Omit<HTMLButtonAttributes, 'color' | 'id'> {
    card: Card;
    color?: Color | null;
    copies?: number;
    /** Leave it out for a button that acts at once. */
    chosen?: boolean;
    suggested?: boolean;
    /** What keeps it from being taken. */
    guard?: string;
  }

  const { card, color = null, copies = 1, chosen, suggested = false, guard, ...rest }: Props = $props();
  const session = sessionIfAny();
  const isUnknown = $derived(session !== null && isUnpriced(session.screen, card));
  const colorOrWild = $derived(colorOrWildOf(card));
  const { effect, value } = $derived(card);
  const name = $derived(cardName(card));
  const spoken = $derived.by(() => {
    if (isUnknown) return t('entering.card.unknown', { card: name });
    if (effect.type === 'mana' || effect.type === 'ward') return name;
    if (effect.type !== 'wild' || !color) return t('entering.card.worth', { card: name, value });
    return t('entering.card.wild', { card: name, color: colorName(color), value });
  });
</script>

<button
  type="button"
  class={[effect.type, { suggested, guard }]}
  aria-label={say(commas([spoken, suggested && t('entering.card.suggested'), guard]))}
  aria-pressed={chosen}
  data-key={hotkeyOf(card)}
  {...rest}
>
  <span class="top">
    {#if colorOrWild}<ColorSymbol color={colorOrWild} />{/if}
    {#if colorOrWild === 'wild' && color}<ColorSymbol {color} />{/if}
    {#if effect.type === 'ward'}<Shield /><ColorSymbol color={effect.color} />{/if}
    {#if effect.type !== 'ward' || value > 0}<Prose text="◇{isUnknown ? '?' : value}" />{/if}
  </span>
  {#if effect.type !== 'mana' || copies > 1}
    <span class="name one-line">
      {effect.type === 'mana' ? '' : say(name)}
      {copies > 1 ? `×${copies}` : ''}
    </span>
  {/if}
  {#if guard}<span class="name">{guard}</span>{/if}
  {#if chosen}<span class="tick"><Check strokeWidth={4} /></span>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    min-width: max(44px, 3.1rem);
    height: max(44px, 3.1rem);
    padding: 0 0.4rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    background: var(--panel-raised);
    font-size: 1.05rem;
    font-weight: 700;
    line-height: 1.15;
  }
  button:hover {
    border-color: var(--gold);
  }
  .mana {
    color: var(--mana);
    font-size: 1.4rem;
  }
  .top {
    display: flex;
    gap: 0.15em;
    align-items: center;
  }
  .name {
    max-width: 6rem;
    font-size: 0.8rem;
  }
  .guard {
    height: 3.7rem;
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
  }
  .suggested {
    border-color: var(--gold);
    background: var(--gold-fill);
    box-shadow: 0 0.15rem 0.5rem color-mix(in srgb, var(--gold-fill) 45%, transparent);
    color: var(--on-gold);
    translate: 0 -0.2rem;
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--panel);
    translate: 0 -0.2rem;
  }
  .tick {
    position: absolute;
    top: -0.3rem;
    right: -0.3rem;
    display: grid;
    padding: 0.1rem;
    border: 1px solid var(--ink);
    border-radius: 50%;
    background: var(--panel);
    color: var(--ink);
    font-size: 0.7rem;
  }
</style>
