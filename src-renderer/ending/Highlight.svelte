<script lang="ts">
  import type { Highlight } from '@shared/play/account';
  import { dotted, msg } from '@shared/text/phrase';
  import { say } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import Prose from '../ui/Prose.svelte';

  const { highlight }: { highlight: Highlight } = $props();
  const { kinds, round, text, card } = $derived(highlight);
  const title = $derived(
    dotted([
      ...kinds.map((kind) => msg(`account.kind.${kind}`)),
      round !== null && msg('common.round', { round }),
    ]),
  );
</script>

<div class="highlight">
  {#if card}
    <div class={{ unpriced: card.value === 0 }} aria-hidden="true"><CardFace {card} compact /></div>
  {/if}
  <div class="long-words">
    {#if kinds.length > 0}<h3 class="caption">{say(title)}</h3>{/if}
    <p><Prose {text} /></p>
  </div>
</div>

<style>
  .highlight {
    --card-width: 3rem;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    line-height: 1.2;
  }
  h3 {
    margin-bottom: 0.15rem;
    color: var(--gold);
  }
  .unpriced :global(.value) {
    display: none;
  }
</style>
