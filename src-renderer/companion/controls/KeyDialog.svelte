<!-- @component A dialog of large buttons. A key presses the button that shows it, and the arrows move between buttons. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { buttonsFor, isTyping, topDialog } from '../../app/keys.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    /** A new title is a new step, and takes the focus back to the start. */
    title: string;
    width?: string;
    height?: string;
    facing?: number;
    headless?: boolean;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  const { title, width = '40rem', height, facing, headless, onclose, children, footer }: Props = $props();
  let content = $state<HTMLElement>();
  const dialog = $derived(content?.closest('[role=dialog]'));

  $effect(() => {
    const inside = title && dialog;
    if (inside)
      void tick().then(() =>
        (inside.querySelector<HTMLElement>('[data-autofocus]') ?? content?.parentElement)?.focus(),
      );
  });

  function focusNext(among: HTMLElement[], step: number): void {
    const at = among.findIndex((button) => button === document.activeElement);
    among.at(at < 0 ? Math.min(step, 0) : (at + step) % among.length)?.focus();
  }

  function handleKey(event: KeyboardEvent): void {
    if (topDialog() !== dialog || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    if (event.altKey || isTyping()) return;
    if (event.key === 'ArrowRight' || event.key === 'ArrowLeft') {
      if (!document.activeElement?.matches('input'))
        focusNext(
          [...(dialog?.querySelectorAll<HTMLElement>('button:enabled') ?? [])],
          event.key === 'ArrowRight' ? 1 : -1,
        );
      return;
    }
    const matches = buttonsFor(event);
    if (matches.length === 0) return;
    event.preventDefault();
    if (matches.length === 1) matches[0].click();
    else if (matches.every((button) => 'takesTurns' in button.dataset))
      (matches.find((button) => button.ariaPressed !== 'true') ?? matches[0]).click();
    else focusNext(matches, 1);
  }
</script>

<svelte:document onkeydown={handleKey} />

<Dialog {title} {width} {height} {facing} {headless} {onclose} {footer}>
  <div class="sheet" bind:this={content}>{@render children()}</div>
</Dialog>

<style>
  .sheet,
  .sheet :global(.part) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.85rem;
    overflow-wrap: anywhere;
  }
  .sheet :global {
    .part {
      gap: 0.35rem;
    }
    .keys {
      display: grid;
      grid-template-columns: repeat(var(--columns, 4), minmax(0, 1fr));
      gap: 0.45rem;
    }
    .row {
      flex-wrap: wrap;
      gap: 0.45rem;
    }
    /* A text, with a tag or a button at the far end. */
    .apart {
      display: flex;
      gap: 0.8rem;
      align-items: center;
      justify-content: space-between;
    }
    .lead {
      font-size: var(--text-lg);
    }
    input,
    select {
      min-height: max(44px, 2.75rem);
    }
    /* A rule's tag is a target for a finger here. */
    [role='status'] > button {
      min-height: 44px;
      padding-inline: 0.9em;
    }
  }
  :global([data-narrow]) .sheet :global {
    .keys {
      grid-template-columns: repeat(auto-fit, minmax(max(4.6rem, 100% / (var(--columns, 4) + 0.5)), 1fr));
    }
    /* A picture beside a name needs more room. */
    .keys:has(.picture) {
      grid-template-columns: repeat(auto-fit, minmax(7.9rem, 1fr));
    }
    .keys > button {
      gap: 0.25rem;
      padding-inline: 0.3rem;
      font-size: var(--text-sm);
    }
  }
</style>
