<script lang="ts">
  import type { CardId } from '@shared/game/cards';
  import { t } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { faceOf, type BoardView } from './board-view';

  const {
    view,
    title,
    cards,
    onclose,
  }: { view: BoardView; title: string; cards: CardId[]; onclose: () => void } = $props();
</script>

<Dialog {title} {onclose} width="{Math.max(3, Math.min(cards.length, 7)) * 9.5 + 3.5}rem">
  <ul class="flow">
    {#each cards as card (card)}
      <li><CardFace {...faceOf(view, card)} /></li>
    {:else}
      <li class="soft">{t('board.noCards')}</li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    --card-width: 9rem;
  }
</style>
