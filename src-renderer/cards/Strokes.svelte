<!-- @component A drawing's paths, for use inside an SVG. -->
<script lang="ts">
  import type { Drawing } from './art';

  const { drawing, width, transform }: { drawing: Drawing; width: number; transform?: string } = $props();
</script>

<g
  {transform}
  fill="currentColor"
  stroke="currentColor"
  stroke-width={width}
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d={drawing.glass} fill-opacity="0.22" /><path
    d={drawing.solid}
    fill-rule="evenodd"
    stroke="none"
  /><path d={drawing.line} fill="none" />
</g>
