<!-- @component The colors as a keypad, always in the same places. -->
<script lang="ts" generics="T extends ColorOrWild">
  import type { ColorOrWild } from '@shared/play/companion/faces';
  import { colorName } from '@shared/text/names';
  import { COLOR_KEYS } from '../cards';
  import ColorSymbol from '../../cards/ColorSymbol.svelte';
  import Key from './Key.svelte';

  interface Props {
    label: string;
    colorsAndWild: readonly T[];
    onpick: (colorOrWild: T) => void;
    noteOf?: (colorOrWild: T) => string | undefined;
    chosen?: T;
  }

  const { label, colorsAndWild, onpick, noteOf, chosen }: Props = $props();
</script>

<div class="keys" role="group" aria-label={label}>
  {#each colorsAndWild as colorOrWild (colorOrWild)}
    <Key
      text={colorName(colorOrWild)}
      note={noteOf?.(colorOrWild)}
      hotkey={COLOR_KEYS[colorOrWild]}
      aria-pressed={chosen && colorOrWild === chosen}
      onclick={() => onpick(colorOrWild)}
    >
      {#snippet picture()}<ColorSymbol color={colorOrWild} />{/snippet}
    </Key>
  {/each}
</div>
