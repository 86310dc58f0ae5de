<script lang="ts">
  import type { PublicView } from '@shared/play/digital/view';
  import { t } from '../app/text';
  import CardBack from '../cards/CardBack.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { faceOf } from './board-view';
  import PileDialog from './PileDialog.svelte';

  const { view }: { view: PublicView } = $props();
  const top = $derived(view.discardPile.at(-1));
  const played = $derived(view.played.at(-1));
  let browsing = $state<'discardPile' | 'played' | null>(null);
</script>

<div class="piles">
  <div class="pile">
    <span class={['spot', { empty: view.drawPileSize === 0 }]} data-place="draw">
      {#if view.drawPileSize > 0}<CardBack />{/if}
    </span>
    <span>{t('board.piles.draw')} <b>{view.drawPileSize}</b></span>
  </div>
  <button
    class="pile"
    data-drop="discard"
    aria-label={t('board.piles.discardLabel', { count: view.discardPile.length })}
    onclick={() => (browsing = 'discardPile')}
  >
    <span class={['spot', { empty: top === undefined }]} data-place="discard">
      {#if top !== undefined}<CardFace {...faceOf(view, top)} compact />{/if}
    </span>
    <span>{t('board.piles.discard')} <b>{view.discardPile.length}</b></span>
  </button>
  {#if played !== undefined}
    <button
      class="pile"
      aria-label={t('board.piles.playedLabel', { count: view.played.length })}
      data-peek={played}
      onclick={() => (browsing = 'played')}
    >
      <span class="spot" data-place="played"><CardFace {...faceOf(view, played)} compact /></span>
      <span>{t('board.piles.played')} <b>{view.played.length}</b></span>
    </button>
  {/if}
</div>
{#if browsing}
  <PileDialog
    {view}
    title={t(`board.piles.title.${browsing}`)}
    cards={view[browsing].toReversed()}
    onclose={() => (browsing = null)}
  />
{/if}

<style>
  .piles {
    --card-width: min(4rem, (100cqh - 2.4rem) * 0.71);
    display: flex;
    flex: none;
    gap: 0.1rem;
  }
  .pile {
    display: grid;
    gap: 0.2rem;
    justify-items: center;
    width: 4.5rem;
    border-radius: var(--radius-sm);
    color: var(--ink-soft);
    font-size: clamp(12px, var(--text-xs), 0.92rem);
    white-space: nowrap;
  }
  b {
    color: var(--ink);
  }
  .spot {
    width: var(--card-width);
    aspect-ratio: 63 / 88;
    border-radius: 0.35rem;
    box-shadow:
      0.1rem 0.12rem 0 #4b4170,
      0.2rem 0.24rem 0 #2a2342;
    contain: size layout;
  }
  .empty {
    outline: 1px dashed var(--line-strong);
    outline-offset: -1px;
    box-shadow: none;
  }
</style>
