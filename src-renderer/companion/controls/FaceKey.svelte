<!-- @component A card by its name, as a tile of a keypad. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Card } from '@shared/game/cards';
  import { cardName } from '@shared/text/names';
  import Emblem from '../../cards/Emblem.svelte';
  import Key from './Key.svelte';

  const { card, ...rest }: { card: Card } & Partial<ComponentProps<typeof Key>> = $props();
</script>

<Key text={cardName(card)} {...rest}>
  {#snippet picture()}<Emblem {card} />{/snippet}
</Key>
