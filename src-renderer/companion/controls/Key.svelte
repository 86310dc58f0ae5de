<!-- @component One big tile of a keypad. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Phrase } from '@shared/text/phrase';
  import Button from '../../ui/Button.svelte';
  import Prose from '../../ui/Prose.svelte';

  interface Props extends HTMLButtonAttributes {
    text: Phrase;
    /** A smaller second line. */
    note?: Phrase;
    hotkey?: string;
    big?: boolean;
    picture?: Snippet;
  }

  const { text, note, hotkey, big = false, picture, ...rest }: Props = $props();
</script>

<Button size="key" data-key={hotkey} aria-keyshortcuts={hotkey} {...rest}>
  {#if picture}<span class="picture" aria-hidden="true">{@render picture()}</span>{/if}
  <span class={['words', { big }]}>
    <span class="text"><Prose {text} /></span>
    {#if note}<span class="note minor"><Prose text={note} /></span>{/if}
  </span>
  {#if hotkey}<span class="hotkey soft" aria-hidden="true">{hotkey.toUpperCase()}</span>{/if}
</Button>

<style>
  .big {
    place-content: center;
    min-height: 3.5rem;
    margin-inline: -0.3rem -0.55rem;
    color: var(--mana);
    font-size: var(--text-xl);
  }
  :global([aria-pressed='true']) > :is(.big, .hotkey) {
    color: inherit;
  }
  .picture + .words {
    flex: 1;
    text-align: left;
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
  .note {
    font-weight: 400;
    opacity: 0.85;
  }
  .hotkey {
    position: absolute;
    top: 0.2rem;
    right: 0.35rem;
    font-size: max(11px, 0.75rem);
  }
</style>
