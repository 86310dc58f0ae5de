<!-- @component The wards that a player has set up, each a shield of its color. -->
<script lang="ts">
  import type { CardId } from '@shared/game/cards';
  import { cardName } from '@shared/text/names';
  import { t } from '../app/text';
  import { COLOR_SYMBOLS, SHIELD } from '../cards/art';
  import type { BoardView } from './board-view';
  import type { Picks } from './picks';

  const { view, wards, owner, picks }: { view: BoardView; wards: CardId[]; owner: string; picks: Picks } =
    $props();
</script>

<span class="grow">
  {#each wards as ward, place (place)}
    {const face = $derived(view.cards[ward])}
    {const color = $derived(face.effect.type === 'ward' ? face.effect.color : undefined)}
    {const symbol = $derived(color && COLOR_SYMBOLS[color])}
    {const lit = $derived(picks.cards?.includes(ward))}
    <button
      class={{ lit }}
      data-hue={color ?? 'defense'}
      data-card={ward}
      data-cards={ward}
      data-choice={lit || undefined}
      aria-disabled={!lit}
      aria-label={t('board.seat.ward', { owner, ward: cardName(face) })}
      onclick={() => lit && picks.pickCards?.([ward])}
      data-peek={ward}
    >
      <svg viewBox="-12 -11 48 48" aria-hidden="true">
        <path class="shield" d={SHIELD} transform="translate(-12 -11) scale(0.75)" />
        <path d={symbol?.solid} />
        <path class="line" d={symbol?.line} />
      </svg>
    </button>
  {/each}
</span>

<style>
  span {
    display: flex;
    min-width: 0;
    align-items: center;
  }
  button {
    flex: 0 1 1.7rem;
    min-width: 0;
    border-radius: var(--radius-sm);
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  svg {
    display: block;
    fill: var(--on-hue);
    fill-rule: evenodd;
  }
  .shield {
    fill: var(--hue);
    stroke: var(--ink);
    stroke-width: 2.4;
  }
  .line {
    fill: none;
    stroke: var(--on-hue);
    stroke-width: 2.3;
    stroke-linecap: round;
  }
</style>
