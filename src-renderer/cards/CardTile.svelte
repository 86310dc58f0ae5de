<!-- @component A card too small for its text: value, emblem and name. It is `--tile-width` wide. -->
<script lang="ts">
  import type { Card } from '@shared/game/cards';
  import { cardName, effectName } from '@shared/text/names';
  import { say } from '../app/text';
  import Prose from '../ui/Prose.svelte';
  import Emblem from './Emblem.svelte';
  import { shortLabel, tintOf } from './look';

  const { card }: { card: Card } = $props();
  /** The value or the emblem says the rest of such a name. */
  const isPlain = $derived(
    card.effect.type === 'mana' || (card.effect.type === 'ward' && card.name.startsWith('Ward of ')),
  );
  const name = $derived(say(isPlain ? effectName(card.effect.type) : cardName(card)));
</script>

<span
  class={['tile flex-column bold', card.effect.type]}
  data-hue={tintOf(card)}
  role="img"
  aria-label={say(shortLabel(card))}
>
  <span class="value" aria-hidden="true"><Prose text="◇{card.value}" /></span>
  <span class="emblem"><Emblem {card} /></span>
  <span
    class="name one-line"
    aria-hidden="true"
    style:font-size="{Math.max(0.6, Math.min(0.92, 6.6 / name.length))}em"
  >
    {name}
  </span>
</span>

<style>
  .tile {
    flex: none;
    align-items: center;
    justify-content: space-between;
    width: 4em;
    height: 5.3em;
    padding: 0.15em 0.1em 0.2em;
    border: 1px solid #b8a26e;
    border-radius: 0.4em;
    background: var(--hue);
    color: var(--on-hue);
    font-size: calc(var(--tile-width, 3.2rem) / 4);
    line-height: 1.1;
  }
  .wild {
    border: 0.2em solid transparent;
    background:
      linear-gradient(var(--hue), var(--hue)) padding-box,
      var(--prism) border-box;
  }
  .value {
    align-self: start;
    padding-left: 0.1em;
    font-size: 1.1em;
  }
  .emblem {
    width: 2.5em;
  }
  .name {
    max-width: 100%;
  }
</style>
