<!-- @component The enlarged card, next to the one it shows and clear of any open prompt. -->
<script lang="ts">
  import type { CardId } from '@shared/game/cards';
  import type { Refusal } from '@shared/data/refusal';
  import CardFace from '../cards/CardFace.svelte';
  import Prose from '../ui/Prose.svelte';
  import { faceOf, type BoardView } from './board-view';
  import { peek, peekAt } from './peek.svelte';

  const { view, whyNot }: { view: BoardView; whyNot: Record<CardId, Refusal> } = $props();
  const MARGIN = 10;

  function placeBeside(anchor: HTMLElement, element: HTMLElement): void {
    const { width, height } = element.getBoundingClientRect();
    const card = anchor.getBoundingClientRect();
    const prompt = document.querySelector('[data-prompt=open]')?.getBoundingClientRect();
    const fitsAbove = card.top - height - MARGIN > 0;
    const top = Math.min(
      fitsAbove ? card.top - height - MARGIN : card.bottom + MARGIN,
      innerHeight - height - MARGIN,
    );
    const coversPrompt = prompt && top < prompt.bottom && top + height > prompt.top;
    const left = coversPrompt ? prompt.right + MARGIN : card.left + (card.width - width) / 2;
    // Beside the prompt is also where a hint or a lesson is being read.
    element.hidden = Boolean(coversPrompt && document.querySelector('[data-advice]'));
    element.style.translate = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px ${top}px`;
  }

  /** Only the keyboard's focus enlarges a card. A microtask later, because a prompt may move it while drawing. */
  function onfocusin({ target }: FocusEvent): void {
    queueMicrotask(() =>
      peekAt(target instanceof Element && target.matches(':focus-visible') ? target : null),
    );
  }

  // The card may have moved, or another taken its place.
  $effect(() => {
    void view;
    peek.at = null;
  });
</script>

<svelte:document
  {onfocusin}
  onpointerover={({ target, buttons }) => peekAt(buttons === 0 ? target : null)}
  onpointerout={({ relatedTarget }) => relatedTarget || peekAt(null)}
  onpointerdown={() => peekAt(null)}
/>

{#if peek.at && view.cards[peek.at.card]}
  {const { card, element: anchor } = $derived(peek.at)}
  {#key anchor}
    <div class="peek" aria-hidden="true" {@attach (element) => placeBeside(anchor, element)}>
      <CardFace {...faceOf(view, card)} />
      {#if whyNot[card]}<p class="panel minor"><Prose text={whyNot[card].message} /></p>{/if}
    </div>
  {/key}
{/if}

<style>
  .peek {
    --card-width: calc(13.5rem * var(--text-scale));
    position: fixed;
    z-index: 30;
    top: 0;
    left: 0;
    width: var(--card-width);
    border-radius: 0.9rem;
    box-shadow: var(--shadow);
    pointer-events: none;
    animation: appear var(--quick) 220ms backwards;
  }
  p {
    margin-top: 0.25rem;
    padding: 0.35rem 0.6rem;
    border-color: var(--warning);
    color: var(--warning);
    line-height: 1.15;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
