<script lang="ts">
  import { attempt } from '../app/ipc';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { browsing, currentFilter, isFiltered } from './browsing.svelte';
  import { LOCAL_SEPARATOR } from './separator';
  import { exporting } from './transfers.svelte';

  const FORMATS = ['games', 'results'] as const;

  const { listed, onclose }: { listed: number; onclose: () => void } = $props();
  const canNarrow = $derived(isFiltered() && listed > 0 && browsing.fields.status !== 'deleted');
  const formats = $derived(FORMATS.map((its) => [its, t(`library.export.format.${its}`)] as const));

  let format = $state<'games' | 'results'>('games');
  let scope = $state<'all' | 'listed'>('all');
  let separator = $state<',' | ';'>(LOCAL_SEPARATOR);

  function start(): void {
    const filter = scope === 'listed' ? currentFilter() : {};
    void exporting(
      format === 'games'
        ? attempt('library.exportGames', { filter })
        : attempt('library.exportResults', { filter, separator }),
    );
    onclose();
  }
</script>

<Dialog title={t('library.export.title')} {onclose}>
  <div class="stack">
    <Choice label={t('library.export.what')} options={formats} bind:value={format} />
    <p class="soft">{t(`library.export.about.${format}`)}</p>
    {#if format === 'results'}
      <Choice
        label={t('library.export.separator')}
        options={[
          [',', t('library.export.commas')],
          [';', t('library.export.semicolons')],
        ]}
        bind:value={separator}
      />
    {/if}
    {#if canNarrow}
      <Choice
        label={t('library.export.which')}
        options={[
          ['all', t('library.export.every')],
          ['listed', t('library.export.listed', { count: listed })],
        ]}
        bind:value={scope}
      />
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button look="primary" data-autofocus onclick={start}>{t('library.export.chooseWhere')}</Button>
  {/snippet}
</Dialog>

<style>
  div {
    gap: 0.7rem;
  }
</style>
