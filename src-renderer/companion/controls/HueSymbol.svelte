<!-- @component A color's symbol, or the wild's, sized by the font. -->
<script lang="ts">
  import type { Hue } from '@shared/companion/faces';
  import { star } from '../../cards/art';
  import ColorSymbol from '../../cards/ColorSymbol.svelte';

  const { hue }: { hue: Hue } = $props();
</script>

{#if hue === 'wild'}
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d={star(12, 12, 4, 10, 3.4)} /></svg>
{:else}
  <ColorSymbol color={hue} />
{/if}

<style>
  svg {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background: var(--prism);
    vertical-align: middle;
  }
  path {
    fill: white;
    stroke: black;
    stroke-linejoin: round;
  }
</style>
