<!-- @component Every kind of card in the deck. It is one stop for Tab, and the arrow keys move within it. -->
<script lang="ts">
  import { cardName } from '@shared/text/names';
  import { commas, msg } from '@shared/text/phrase';
  import { say, t } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import type { OpenDeck } from './open-deck.svelte';

  const { open, onedit }: { open: OpenDeck; onedit: () => void } = $props();
  const id = $props.id();
  const { cards, setSizes } = $derived(open.deck);

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(' ').length;
    const shift = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: open.selected < columns ? 0 : -columns,
      ArrowDown: columns,
      PageUp: -3 * columns,
      PageDown: 3 * columns,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    if (shift !== undefined) open.selected = Math.max(0, Math.min(cards.length - 1, open.selected + shift));
    else if (event.key === 'Enter') onedit();
    else return;
    event.preventDefault();
  }

  $effect(() => document.getElementById(`${id}-${open.selected}`)?.scrollIntoView({ block: 'nearest' }));
</script>

<div
  class="grid grow"
  role="listbox"
  tabindex="0"
  aria-label={t('workshop.pane.cards')}
  aria-activedescendant="{id}-{open.selected}"
  onkeydown={move}
>
  {#each cards as card, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
    <div
      id="{id}-{index}"
      class="entry bold"
      role="option"
      aria-selected={index === open.selected}
      aria-label={say(commas([cardName(card), msg('workshop.copies', { count: card.copies })]))}
      onclick={() => (open.selected = index)}
      ondblclick={onedit}
    >
      <CardFace {card} {setSizes} />
      <span>{t('workshop.grid.copies', { copies: card.copies, effect: card.effect.type })}</span>
    </div>
  {/each}
</div>

<style>
  .grid {
    --card-width: 6.1rem;
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(6.6rem, 1fr));
    min-height: 0;
    padding: 0.4rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
    scroll-padding: 0.4rem;
  }
  .entry {
    display: grid;
    justify-items: center;
    padding: 0.25rem 0 0.1rem;
    border-radius: 0.55rem;
    content-visibility: auto;
    contain-intrinsic-size: auto 6.6rem auto 10rem;
    cursor: pointer;
    font-size: var(--text-xs);
  }
  .entry:hover {
    background: var(--line);
  }
  .entry[aria-selected='true'] {
    background: var(--gold);
    color: var(--panel);
  }
</style>
