<!-- @component Whom an attack hits. Null is every opponent. -->
<script lang="ts">
  import type { Seat } from '@shared/play/table';
  import { t } from '../../app/text';
  import { useSession } from '../session.svelte';
  import Key from './Key.svelte';
  import SeatPad from './SeatPad.svelte';

  interface Props {
    seat: Seat;
    reach: 'one' | 'all' | 'either';
    onpick: (target: Seat | null) => void;
  }

  const { seat, reach, onpick }: Props = $props();
  const session = useSession();
  const opponents = $derived(session.seats.filter((other) => other !== seat));
</script>

<SeatPad
  label={t('entering.pad.target')}
  seats={reach === 'all' ? [] : opponents}
  noteOf={(other) => t('entering.pad.inPool', { total: session.screen.table.seats[other].poolTotal })}
  {onpick}
>
  {#if reach === 'all' || (reach === 'either' && opponents.length > 1)}
    <Key text={t('entering.pad.everyone')} hotkey="a" onclick={() => onpick(null)} />
  {/if}
</SeatPad>
