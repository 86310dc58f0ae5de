<!-- @component The whole table. It fills its parent, and draws a live game or a replay of either mode. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CardId } from '@shared/game/cards';
  import type { Threat } from '@shared/play/aids';
  import type { Player } from '@shared/play/players';
  import type { Refusal } from '@shared/data/refusal';
  import type { Seat } from '@shared/play/table';
  import type { BoardView } from './board-view';
  import Flights from './Flights.svelte';
  import Peek from './Peek.svelte';
  import type { Picks } from './picks';
  import SeatPanel from './SeatPanel.svelte';
  import Zone from './Zone.svelte';
  import type { Told } from './staging/director.svelte';
  import Stage from './staging/Stage.svelte';
  import './picks.css';

  interface Props {
    view: BoardView;
    players: readonly Player[];
    told: Told;
    /** The seat at the bottom; the others follow clockwise along the top. */
    near?: Seat;
    /** Every hand, where a replay shows them. */
    hands?: CardId[][] | null;
    picks?: Picks;
    threats?: readonly Threat[];
    /** Why each unplayable card is so. With it, cards in the zone can be pressed to hear that. */
    whyNot?: Record<CardId, Refusal> | null;
    /** Cards jump instead of flying, as when a replay is scrubbed. */
    still?: boolean;
    /** How fast steps are staged, if not at the bots' pace. */
    beatMs?: number;
    /** Under the partition zone. */
    prompt?: Snippet;
    /** Right of the partition zone, up to 17rem wide. */
    side: Snippet;
    /** Right of the near seat. */
    bottom: Snippet;
  }

  const {
    view,
    players,
    told,
    near = 0,
    hands,
    picks = {},
    threats,
    whyNot,
    still = false,
    beatMs,
    prompt,
    side,
    bottom,
  }: Props = $props();
  const others = $derived(players.slice(1).map((_, index) => (near + 1 + index) % players.length));
</script>

{#snippet panel(seat: Seat)}
  <div class="seat">
    <SeatPanel {view} {seat} {players} {picks} {threats} hand={hands?.[seat]} />
  </div>
{/snippet}

<!-- First, so that it sees where the cards lay before the rest is redrawn. -->
<Flights {view} {still} />
<div class="board">
  <div class="others">
    {#each others as seat (seat)}{@render panel(seat)}{/each}
  </div>
  <div class="middle">
    <div class="stage">
      <Zone {view} {players} {picks} pressable={Boolean(whyNot)} {still} />
      {@render prompt?.()}
      <Stage {view} {players} {told} {still} {beatMs} />
    </div>
    <div class="side">{@render side()}</div>
  </div>
  <div class="near">
    {@render panel(near)}
    <div class="bottom">{@render bottom()}</div>
  </div>
</div>
<!-- A resting pointer would enlarge each card that a scrubbed replay puts under it. -->
{#if !still}<Peek {view} whyNot={whyNot ?? {}} />{/if}

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 12.6fr) minmax(0, 16.6fr) minmax(0, 11.8fr) / minmax(0, 1fr);
    gap: 0.5rem;
    height: 100%;
    padding: 0.55rem 0.6rem 0.5rem;
  }
  .others {
    display: flex;
    gap: 0.5rem;
    justify-content: center;
  }
  .seat {
    flex: 0 1 28rem;
    contain: size layout;
  }
  .middle {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    gap: 0.5rem;
  }
  .stage {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    grid-auto-rows: minmax(0, max-content);
  }
  .near {
    display: grid;
    grid-template: minmax(0, 1fr) / 20.5rem minmax(0, 1fr);
    gap: 0.7rem;
  }
  /* While its question is open, a card is held up beside the prompt and not over it. */
  .stage:has(> :global([data-prompt='open'] ~ [data-held])) {
    --held-width: 9.6rem;
    --held-align: start;
  }
  .stage:has(> :global([data-held])) > :global([data-prompt='open']) {
    margin-left: 10.1rem;
  }
  @media (width < 1150px) {
    .middle {
      grid-template-columns: minmax(0, 1fr) 15rem;
    }
    .near {
      grid-template-columns: 17.5rem minmax(0, 1fr);
    }
  }
</style>
