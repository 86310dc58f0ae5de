<!-- @component What the bottom bar has while a correction is being entered. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { DraftView } from '@shared/play/companion/draft';
  import { sentences } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import Prose from '../../ui/Prose.svelte';
  import Tap from '../controls/Tap.svelte';
  import { useSession } from '../session.svelte';
  import { draftInWords } from '../words';

  const { draft }: { draft: DraftView } = $props();
  const session = useSession();
  const { added, removed } = $derived(draft);
</script>

<p role="status">
  <b class="one-line"><Prose text={draftInWords(draft)} /></b>
  <span class="one-line">
    <Prose text={added.length > 0 ? sentences(added) : t('correcting.draft.empty')} />
  </span>
</p>
{#if added.length > 0}
  <Tap icon={Undo2} label={t('common.undo')} data-repeats onclick={() => session.travel('undo')} />
{/if}
<Tap onclick={() => session.actOnDraft('cancel')}>{t('common.cancel')}</Tap>
{#if added.length > 0 || (removed.length > 0 && !draft.isQuick)}
  <Tap look={added.length > 0 ? 'primary' : 'plain'} onclick={() => session.actOnDraft('review')}>
    {added.length > 0 ? t('common.done') : t('correcting.draft.justRemove')}
  </Tap>
{/if}

<style>
  p {
    display: grid;
    flex: 1 1 14rem;
    grid-template-columns: minmax(0, 1fr);
    padding-inline: 0.5rem;
    line-height: 1.15;
  }
  b {
    color: var(--warning);
    font-size: min(var(--text-lg), 1.35rem);
  }
</style>
