<!-- @component A payment that some card calls for, outside an attack. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '@shared/play/table';
  import { t } from '../../../app/text';
  import AmountPad from '../../controls/AmountPad.svelte';
  import Key from '../../controls/Key.svelte';
  import SeatPad from '../../controls/SeatPad.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import { useSession } from '../../session.svelte';

  const given: { seat?: Seat } = $props();
  const session = useSession();
  let seat = $state(untrack(() => given.seat));
  let amount = $state<number>();
  const asked = $derived(seat === undefined ? 'who' : amount === undefined ? 'howMuch' : 'whom');

  function owe(to: Seat | null): void {
    if (seat !== undefined && amount !== undefined) void session.play({ type: 'owe', seat, to, amount });
  }
</script>

<Sheet {seat} title={t(`entering.owe.${asked}`, { who: seat === undefined ? '' : session.names[seat] })}>
  {#if seat === undefined}
    <SeatPad
      label={t('entering.owe.payer')}
      seats={session.offers.seats}
      onpick={(payer) => (seat = payer)}
    />
  {:else if amount === undefined}
    <AmountPad label={t('entering.owe.amount')} min={1} max={9999} onpick={(picked) => (amount = picked)} />
  {:else}
    <SeatPad
      label={t('entering.owe.payee')}
      seats={session.seats.filter((other) => other !== seat)}
      onpick={owe}
    >
      <Key text={t('entering.owe.discard')} hotkey="d" onclick={() => owe(null)} />
    </SeatPad>
  {/if}
</Sheet>
