<script lang="ts">
  import type { Seat } from '@shared/play/table';
  import { t } from '../../../app/text';
  import Sheet from '../../controls/Sheet.svelte';
  import WardPad from '../../controls/WardPad.svelte';
  import { useSession } from '../../session.svelte';

  const { seat }: { seat: Seat } = $props();
  const session = useSession();
</script>

<Sheet {seat} title={t('entering.ward.title', { who: session.names[seat] })} width="48rem">
  <WardPad onpick={(card) => session.play({ type: 'setWard', seat, card })} />
  <p class="soft">{t('entering.ward.drag')}</p>
</Sheet>
