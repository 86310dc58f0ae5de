<!-- @component Why the library lists no games. -->
<script lang="ts">
  import { DAYS_KEPT_AFTER_DELETION } from '@shared/library/limits';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import { currentFilter, isFiltered } from './browsing.svelte';
  import Empty from './Empty.svelte';

  const { status, ...others } = $derived(currentFilter());
  const isBinAlone = $derived(status === 'deleted' && Object.keys(others).length === 0);
  const why = $derived(isBinAlone ? 'bin' : isFiltered() ? 'filtered' : 'none');
  const facts = $derived({ days: DAYS_KEPT_AFTER_DELETION, hasSearch: 'search' in others });
</script>

<Empty title={t(`library.empty.${why}.title`)} text={t(`library.empty.${why}.text`, facts)}>
  {#if why === 'none'}
    <Button look="primary" onclick={() => go('NewGame')}>{t('library.empty.play')}</Button>
    <Button onclick={() => go('CompanionSetup')}>{t('library.empty.keepScore')}</Button>
  {/if}
</Empty>
