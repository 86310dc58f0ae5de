<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { LIBRARY_LIMITS } from '@shared/library/limits';
  import type { PlayerProfile } from '@shared/library/statistics';
  import { msg } from '@shared/text/phrase';
  import { useShortcuts } from '../app/keys.svelte';
  import { t } from '../app/text';
  import { browsing } from './browsing.svelte';

  const { profiles }: { profiles: PlayerProfile[] } = $props();
  const fields = $derived(browsing.fields);
  let searchField = $state<HTMLInputElement>();

  useShortcuts({
    title: msg('library.filters.title'),
    shortcuts: [
      { keys: ['/', 'mod+f'], label: msg('library.filters.search'), run: () => searchField?.select() },
    ],
  });
</script>

<search class="flow" oninput={() => (browsing.page = 0)}>
  <label class="search">
    <span class="caption">{t('library.filters.search')}</span>
    <input
      type="search"
      placeholder={t('library.filters.searchHint')}
      maxlength={LIBRARY_LIMITS.search}
      bind:this={searchField}
      bind:value={fields.search}
    />
    <Search aria-hidden="true" />
  </label>
  <label class="player">
    <span class="caption">{t('library.filters.player')}</span>
    <select bind:value={fields.playerId}>
      <option value="">{t('library.filters.anyone')}</option>
      {#each profiles as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <label>
    <span class="caption">{t('library.filters.mode')}</span>
    <select bind:value={fields.mode}>
      <option value="">{t('library.filters.bothModes')}</option>
      <option value="digital">{t('library.mode.digital')}</option>
      <option value="companion">{t('library.mode.companion')}</option>
    </select>
  </label>
  <label>
    <span class="caption">{t('library.filters.show')}</span>
    <select bind:value={fields.status}>
      <option value="">{t('library.filters.all')}</option>
      <option value="unfinished">{t('library.filters.unfinished')}</option>
      <option value="finished">{t('library.filters.finished')}</option>
      <option value="deleted">{t('library.filters.deleted')}</option>
    </select>
  </label>
  {#each ['from', 'to'] as const as end (end)}
    <label>
      <span class="caption">{t(`library.filters.${end}`)}</span>
      <input type="date" max="9999-12-31" bind:value={fields[end]} />
    </label>
  {/each}
</search>

<style>
  search {
    gap: 0.5rem 0.7rem;
  }
  label {
    position: relative;
    display: grid;
    gap: 0.2rem;
  }
  input,
  select {
    height: 2.2em;
    padding-block: 0;
  }
  .search {
    flex: 1 1 10rem;
  }
  .search input {
    padding-left: 2em;
  }
  .search :global(svg) {
    position: absolute;
    bottom: 0.55em;
    left: 0.6em;
    color: var(--ink-soft);
  }
  .player {
    width: 11rem;
  }
</style>
