<!-- @component One row of a prompt's small buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    caption?: string;
    /** The focus starts here. */
    first?: boolean;
    /** For a row that may hold all eleven colors. */
    tight?: boolean;
    children: Snippet;
  }

  const { label, caption, first = false, tight = false, children }: Props = $props();
</script>

<div class={['row wrap', { tight }]} role="group" aria-label={label} data-first={first || undefined}>
  {#if caption}<span class="caption">{caption}</span>{/if}
  {@render children()}
</div>

<style>
  div {
    gap: 0.25rem;
  }
  .caption {
    margin-right: 0.2rem;
  }
  .tight :global(button.small) {
    gap: 0.25em;
    padding-inline: 0.3rem 0.4rem;
  }
</style>
