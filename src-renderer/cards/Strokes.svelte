<!-- @component A drawing's paths, for use inside an SVG. -->
<script lang="ts">
  import type { Drawing } from './art';

  const { drawing, width }: { drawing: Drawing; width: number } = $props();
</script>

<g
  fill="currentColor"
  stroke="currentColor"
  stroke-width={width}
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#if drawing.glass}<path d={drawing.glass} fill-opacity="0.22" />{/if}
  {#if drawing.solid}<path d={drawing.solid} fill-rule="evenodd" stroke="none" />{/if}
  {#if drawing.line}<path d={drawing.line} fill="none" />{/if}
</g>
