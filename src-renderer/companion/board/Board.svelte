<!-- @component A panel for each player, seated clockwise. Without `actions` it is only to be read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Color } from '@shared/colors';
  import type { CompanionScreen } from '@shared/companion/screen';
  import type { Seat } from '@shared/table';
  import SeatPanel from './SeatPanel.svelte';

  interface Props {
    screen: CompanionScreen;
    /** A pool, or one color, was tapped. */
    onask?: (seat: Seat, color: Color | null) => void;
    actions?: Snippet<[Seat]>;
  }

  const { screen, onask, actions }: Props = $props();
  const players = $derived(screen.names.length);
  const columns = $derived(players <= 3 ? players : Math.ceil(players / 2));

  /** On a grid of twelfths, with the second row running from right to left. */
  function areaOf(seat: Seat): string {
    const [row, inRow, index] =
      seat < columns ? [1, columns, seat] : [2, players - columns, players - 1 - seat];
    return `${row} / ${1 + (index * 12) / inRow} / auto / span ${12 / inRow}`;
  }
</script>

<main>
  {#each screen.names.keys() as seat (seat)}
    <div style:grid-area={areaOf(seat)}><SeatPanel {screen} {seat} {onask} {actions} /></div>
  {/each}
</main>

<style>
  main {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(12, minmax(0, 1fr));
    gap: 0.45rem;
    padding: 0 0.5rem;
  }
  div {
    container-type: size;
  }
</style>
