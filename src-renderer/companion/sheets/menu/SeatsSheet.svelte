<!-- @component The order in which the players sit, and which way each one's panel and sheets face. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { isSame } from '@shared/data/changes';
  import Choice from '../../../ui/Choice.svelte';
  import { facingOutward } from '../../board/places';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession, type Facing } from '../../session.svelte';

  const session = useSession();
  const EDGES: [Facing, string][] = [
    [0, 'Bottom'],
    [90, 'Left'],
    [180, 'Top'],
    [270, 'Right'],
  ];
  let order = $state.raw(session.screen.order);

  function moveUp(place: number): void {
    const above = (place + order.length - 1) % order.length;
    order = order.with(place, order[above]).with(above, order[place]);
  }

  function face(place: number, facing: Facing): void {
    session.facings = order.map((_, other) => (other === place ? facing : (session.facings[other] ?? 0)));
  }

  /** Closing keeps the changes too. */
  function save(): void {
    if (isSame(order, session.screen.order)) session.close();
    else void session.play({ type: 'reseat', order });
  }
</script>

<Sheet title="Seats" width="44rem" onclose={save}>
  <p class="soft">
    Turns go in this order, clockwise. On a screen that lies flat, choose the edge at which each player sits.
  </p>
  <ol class="part">
    {#each order as seat, place (seat)}
      <li>
        <Tap
          icon={ArrowUp}
          label="Seat {session.nameOf(seat)} earlier"
          data-repeats
          onclick={() => moveUp(place)}
        />
        <b>{session.nameOf(seat)}</b>
        <Choice
          touch
          label="{session.nameOf(seat)}’s edge"
          options={EDGES}
          bind:value={() => session.facings[place] ?? 0, (facing) => face(place, facing)}
        />
      </li>
    {/each}
  </ol>
  {#snippet footer()}
    <Tap onclick={() => (session.facings = [])}>The screen stands up</Tap>
    <Tap onclick={() => (session.facings = facingOutward(order.length))}>The screen lies flat</Tap>
    <Tap look="primary" key="Enter" onclick={save}>Done</Tap>
  {/snippet}
</Sheet>

<style>
  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
  }
  b {
    flex: 1;
    line-height: 1.1;
    font-size: var(--text-lg);
  }
</style>
