<script lang="ts">
  import type { Seat } from '@shared/play/table';
  import { t } from '../../../app/text';
  import PoolPad from '../../controls/PoolPad.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import { useSession } from '../../session.svelte';

  const { seat }: { seat: Seat } = $props();
  const session = useSession();
</script>

<Sheet {seat} title={t('entering.bank.title', { who: session.names[seat] })} width="44rem">
  <PoolPad onpick={(card) => session.play({ type: 'bank', seat, card })} />
</Sheet>
