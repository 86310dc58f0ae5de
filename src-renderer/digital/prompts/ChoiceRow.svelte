<!-- @component One row of a prompt's small buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    caption?: string;
    /** The focus starts here. */
    first?: boolean;
    children: Snippet;
  }

  const { label, caption, first = false, children }: Props = $props();
</script>

<div role="group" aria-label={label} data-first={first || undefined}>
  {#if caption}<span class="caption">{caption}</span>{/if}
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
  }
  .caption {
    margin-right: 0.2rem;
  }
</style>
