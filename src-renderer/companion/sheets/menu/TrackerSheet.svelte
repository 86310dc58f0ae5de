<script lang="ts">
  import Tracker from '../../../aids/Tracker.svelte';
  import { t } from '../../../app/text';
  import Sheet from '../../controls/Sheet.svelte';
  import { useSession } from '../../session.svelte';

  const session = useSession();
  const { tracker, deck } = $derived(session.screen);
</script>

<Sheet title={t('aids.tracker.title')} width="48rem">
  <Tracker rows={tracker} knows={deck ? 'table' : 'ownCards'} />
</Sheet>
