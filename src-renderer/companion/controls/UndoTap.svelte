<!-- @component Undo, named after what it would take back. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { ComponentProps } from 'svelte';
  import { t } from '../../app/text';
  import { useSession } from '../session.svelte';
  import Tap from './Tap.svelte';

  const props: ComponentProps<typeof Tap> = $props();
  const session = useSession();
  const { undo } = $derived(session.screen);
  const label = $derived(undo ? t('companion.undo', { entry: undo.text }) : t('common.undo'));
</script>

<Tap icon={Undo2} {label} onclick={() => session.travel('undo')} {...props}>{t('common.undo')}</Tap>
