<script lang="ts">
  import type { Seat } from '@shared/play/table';
  import { t } from '../../../app/text';
  import { toggled } from '../../../ui/toggled';
  import SeatPad from '../../controls/SeatPad.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';

  const session = useSession();
  let winners = $state.raw<Seat[]>([]);
</script>

<Sheet title={t('referee.end.title')}>
  <p>{t('referee.end.help')}</p>
  <SeatPad
    label={t('referee.end.winners')}
    seats={session.seats}
    chosen={winners}
    noteOf={(seat) => t('common.sets', { count: session.screen.table.seats[seat].sets })}
    onpick={(seat) => (winners = toggled(winners, seat))}
  />
  {#snippet footer()}
    <Tap look="primary" key="Enter" data-autofocus onclick={() => session.play({ type: 'end', winners })}>
      {t('referee.end.confirm', { count: winners.length })}
    </Tap>
  {/snippet}
</Sheet>
