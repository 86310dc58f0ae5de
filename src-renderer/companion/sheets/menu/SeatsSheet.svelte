<!-- @component The order in which the players sit, and which way each one's panel and sheets face. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { isSame } from '@shared/data/changes';
  import { t } from '../../../app/text';
  import Choice from '../../../ui/Choice.svelte';
  import { facingOutward } from '../../board/places';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession, type Facing } from '../../session.svelte';

  const session = useSession();
  const FACINGS = [0, 90, 180, 270] as const;
  const edges = $derived(FACINGS.map((facing) => [facing, t(`companionMenu.seats.edge.${facing}`)] as const));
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

<Sheet title={t('companionMenu.seats')} width="44rem" onclose={save}>
  <p class="soft">
    {t('companionMenu.seats.help')}
  </p>
  <ol class="part">
    {#each order as seat, place (seat)}
      {const who = $derived(session.names[seat])}
      <li>
        <Tap
          icon={ArrowUp}
          label={t('companionMenu.seats.earlier', { who })}
          data-repeats
          onclick={() => moveUp(place)}
        />
        <b class="grow">{session.nameOf(seat)}</b>
        <Choice
          touch
          label={t('companionMenu.seats.edge', { who })}
          options={edges}
          bind:value={() => session.facings[place] ?? 0, (facing) => face(place, facing)}
        />
      </li>
    {/each}
  </ol>
  {#snippet footer()}
    <Tap onclick={() => (session.facings = [])}>{t('companionMenu.seats.upright')}</Tap>
    <Tap onclick={() => (session.facings = facingOutward(order.length))}>{t('companionMenu.seats.flat')}</Tap>
    <Tap look="primary" key="Enter" onclick={save}>{t('common.done')}</Tap>
  {/snippet}
</Sheet>

<style>
  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
  }
  b {
    line-height: 1.1;
    font-size: var(--text-lg);
  }
</style>
