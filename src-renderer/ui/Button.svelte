<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { keyName } from '../app/keys.svelte';

  interface Props extends HTMLButtonAttributes {
    look?: 'plain' | 'primary' | 'quiet' | 'danger';
    /** `touch` is never under 44 px, and `key` is a tile of a keypad. */
    size?: 'small' | 'normal' | 'touch' | 'key';
    icon?: LucideIcon;
    /** The name of a button that shows only its icon. */
    label?: string;
    /** The key that presses it, shown as a reminder. */
    key?: string;
  }

  const { look = 'plain', size = 'normal', icon: Icon, label, key, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={label}
  aria-keyshortcuts={key === 'Enter' ? key : undefined}
  {...rest}
  class={[look, size, rest.class, { bare: !children }]}
>
  {#if Icon}<Icon aria-hidden="true" />{/if}
  {@render children?.()}
  {#if key}<kbd aria-hidden="true">{keyName(key)}</kbd>{/if}
</button>

<style>
  button {
    --height: 2.3rem;
    display: inline-flex;
    flex: none;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    min-width: var(--height);
    min-height: var(--height);
    padding: 0.15rem 0.9rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    background: var(--panel-raised);
    font-weight: 700;
    line-height: 1.1;
  }
  .small {
    --height: 1.9rem;
    padding-inline: 0.6rem;
    font-size: var(--text-sm);
  }
  .touch {
    --height: max(44px, 2.75rem);
  }
  .key {
    position: relative;
    min-width: 44px;
    min-height: 3.5rem;
    padding: 0.3rem 0.85rem 0.3rem 0.6rem;
    border-radius: var(--radius);
  }
  .bare {
    padding-inline: 0;
  }
  button:hover:enabled:where(:not([aria-disabled='true'])) {
    border-color: var(--gold);
  }
  button:active:enabled {
    translate: 0 1px;
  }
  button:is(:disabled, [aria-disabled='true']) {
    opacity: 0.45;
    cursor: default;
  }
  .primary {
    border-color: var(--gold);
    background: linear-gradient(#fff3, transparent) var(--gold-fill);
    color: var(--on-gold);
  }
  .primary:hover:enabled {
    box-shadow: 0 0 0.8rem color-mix(in srgb, var(--gold-fill) 55%, transparent);
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: var(--ink-soft);
  }
  .quiet:hover:enabled {
    border-color: var(--line-strong);
    color: var(--ink);
  }
  .danger {
    border-color: var(--danger);
    color: var(--danger);
  }
  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--panel);
  }
  @media (pointer: coarse) {
    :global([data-phone]) .small,
    :global([data-phone]) .normal {
      --height: 44px;
    }
  }
</style>
