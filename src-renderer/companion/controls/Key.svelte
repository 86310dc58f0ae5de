<!-- @component One big tile of a keypad. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Prose from '../../ui/Prose.svelte';

  interface Props extends HTMLButtonAttributes {
    text: string;
    /** A smaller second line. */
    note?: string;
    hotkey?: string;
    big?: boolean;
    picture?: Snippet;
  }

  const { text, note, hotkey, big = false, picture, ...rest }: Props = $props();
</script>

<button type="button" data-key={hotkey} aria-keyshortcuts={hotkey} {...rest} class={{ big }}>
  {#if picture}<span class="picture" aria-hidden="true">{@render picture()}</span>{/if}
  <span class="words">
    <span class="text"><Prose {text} /></span>
    {#if note}<span class="note"><Prose text={note} /></span>{/if}
  </span>
  {#if hotkey}<span class="hotkey" aria-hidden="true">{hotkey.toUpperCase()}</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 3.5rem;
    padding: 0.3rem 0.85rem 0.3rem 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--panel-raised);
    line-height: 1.1;
  }
  button:has(.picture) {
    justify-content: start;
    text-align: left;
  }
  button:hover:enabled {
    border-color: var(--gold);
  }
  button:active:enabled {
    translate: 0 1px;
  }
  button:disabled {
    opacity: 0.45;
  }
  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--panel);
  }
  .big {
    min-height: 4.2rem;
    padding-inline: 0.3rem;
    color: var(--mana);
    font-size: var(--text-xl);
  }
  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    font-size: 1.4rem;
  }
  .words {
    display: grid;
    min-width: 0;
  }
  .text {
    font-weight: 700;
  }
  .note {
    font-size: var(--text-sm);
    opacity: 0.85;
  }
  .hotkey {
    position: absolute;
    top: 0.2rem;
    right: 0.35rem;
    color: var(--ink-soft);
    font-size: 0.75rem;
    font-weight: 700;
  }
  [aria-pressed='true'] .hotkey {
    color: inherit;
  }
</style>
