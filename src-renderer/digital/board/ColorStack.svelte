<!-- @component One color of a collection: its cards in a row, with a gap for each that the set still needs. -->
<script lang="ts">
  import { colorName } from '@shared/colors';
  import type { Seat } from '@shared/table';
  import type { ColorStanding } from '@shared/table-view';
  import { count } from '@shared/words';
  import { SHIELD } from '../../cards/art';
  import { litAmong, type Picks } from './picks';
  import { stackArt } from './stack-art';

  interface Props {
    standing: ColorStanding;
    seat: Seat;
    owner: string;
    picks: Picks;
    /** The id of the gradient that fills a wild. */
    prism: string;
  }

  const { standing, seat, owner, picks, prism }: Props = $props();
  const art = $derived(stackArt(standing));
  const lit = $derived(litAmong(picks, standing.cards));

  function labelOf({ color, cards, need, wilds, complete, shielded }: ColorStanding): string {
    return [
      `${owner}’s ${colorName(color)}`,
      `${cards.length} of ${need}`,
      wilds > 0 && count(wilds, 'wild'),
      complete && 'complete',
      shielded && 'shielded',
    ]
      .filter(Boolean)
      .join(', ');
  }
</script>

<li
  class={{ complete: standing.complete }}
  data-hue={standing.color}
  data-place="{standing.color}-{seat}"
  data-cards={standing.cards.join(' ')}
  data-peek={standing.cards.at(-1)}
>
  <!-- While it can be pressed, the button speaks for it. -->
  <svg
    class="row"
    viewBox={art.viewBox}
    role="img"
    aria-label={labelOf(standing)}
    aria-hidden={lit.length > 0}
  >
    <path class="gap" d={art.gaps} /><path class="card" d={art.cards} />
    <path d={art.solid} /><path class="line" d={art.line} />
    {#if art.wilds}
      <path class="card" d={art.wilds} style:fill="url(#{prism})" />
      <path class="line wild" d={art.wildMarks} />
    {/if}
  </svg>
  <div aria-hidden="true">{colorName(standing.color)}</div>
  {#if standing.shielded}<svg class="shield" viewBox="4 2 56 62" aria-hidden="true">
      <path d={SHIELD} />
    </svg>{/if}
  {#if lit.length > 0}
    <button
      class="lit"
      data-choice
      aria-label={labelOf(standing)}
      aria-pressed={standing.cards.some((card) => picks.chosen?.includes(card))}
      onclick={() => picks.pickCards?.(lit)}
    ></button>
  {/if}
</li>

<style>
  li {
    position: relative;
    flex: none;
    width: calc(var(--cell-width) - 2 * var(--margin));
    height: calc(var(--cell-height) - 2px);
    --margin: max(1px, var(--cell-width) / 12 - 4px);
    margin: 1px var(--margin);
    padding: 0.15em 0.1em 0;
    border-radius: 0.3em;
    background: var(--well);
  }
  .complete {
    background: var(--gold-fill);
    color: var(--on-gold);
  }
  .row {
    display: block;
    width: 100%;
    height: calc(100% - 1.1em);
    fill: var(--on-hue);
    fill-rule: evenodd;
    stroke-width: 1.2;
  }
  .card {
    fill: var(--hue);
    stroke: var(--ink-soft);
  }
  .complete .card {
    stroke: var(--on-gold);
  }
  .line {
    fill: none;
    stroke: var(--on-hue);
    stroke-width: 2.3;
    stroke-linecap: round;
  }
  .wild {
    stroke: #fff;
    stroke-width: 3.2;
    stroke-linejoin: round;
  }
  .gap {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 3 2.5;
  }
  /* A name that is a little too long reaches out on both sides. */
  div {
    margin-inline: -1em;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    pointer-events: none;
  }
  .shield {
    position: absolute;
    top: -0.25em;
    left: -0.35em;
    width: 1.1em;
    fill: var(--mana);
    stroke: var(--ground);
    stroke-width: 6;
  }
  button {
    position: absolute;
    inset: 0;
    border-radius: 0.3em;
  }
</style>
