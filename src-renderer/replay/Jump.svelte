<!-- @component In a list of a game’s moments, one to jump to: a mark, its words and a figure. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { isCurrent, onclick, children }: { isCurrent: boolean; onclick: () => void; children: Snippet } =
    $props();
</script>

<li>
  <button
    aria-current={isCurrent ? 'step' : undefined}
    {onclick}
    {@attach (button) => void (isCurrent && button.scrollIntoView({ block: 'nearest' }))}
  >
    {@render children()}
  </button>
</li>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.45rem;
    align-items: center;
    width: 100%;
    min-height: 1.7rem;
    padding: 0.2rem 0.4rem;
    border-radius: var(--radius-sm);
    outline-offset: -0.1rem;
    overflow-wrap: anywhere;
    text-align: left;
  }
  button:hover,
  [aria-current] {
    background: var(--well);
  }
  [aria-current] {
    box-shadow: inset 0 0 0 1px var(--line-strong);
    font-weight: 700;
  }
</style>
