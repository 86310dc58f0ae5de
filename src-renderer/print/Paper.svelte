<!-- @component One page, at its real size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PAPERS, type Paper } from '@shared/workshop/printing';

  const { paper, children }: { paper: Paper; children: Snippet } = $props();
</script>

<!-- A hair short, since a page that rounds to more than the paper would spill onto a blank one. -->
<div style:width="{PAPERS[paper].width - 0.3}mm" style:height="{PAPERS[paper].height - 0.3}mm">
  {@render children()}
</div>

<style>
  div {
    --ink: #111;
    position: relative;
    background: #fff;
    color: var(--ink);
    contain: strict;
  }
  div:not(:last-of-type) {
    break-after: page;
  }
</style>
