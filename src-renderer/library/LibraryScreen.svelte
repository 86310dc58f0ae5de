<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import Users from '@lucide/svelte/icons/users';
  import { onMount, tick } from 'svelte';
  import type { GameSummary, LibraryPage } from '@shared/library/games';
  import type { PlayerProfile } from '@shared/library/statistics';
  import { msg } from '@shared/text/phrase';
  import { attempt } from '../app/ipc';
  import { useShortcuts } from '../app/keys.svelte';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import { dismiss, showToast, type Toast } from '../app/toasts.svelte';
  import { RulesNames } from '../house-rules/presets.svelte';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { browse, browsing, currentFilter, isFiltered } from './browsing.svelte';
  import EmptyBin from './EmptyBin.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import Filters from './Filters.svelte';
  import GameRow from './GameRow.svelte';
  import NoGames from './NoGames.svelte';
  import NoteDialog from './NoteDialog.svelte';
  import Pager from './Pager.svelte';
  import TransferDialogs from './TransferDialogs.svelte';
  import { importFiles } from './transfers.svelte';

  const { action }: { action?: 'import' | 'export' } = $props();

  let listing = $state.raw<LibraryPage & { deleted: boolean }>();
  let profiles = $state.raw<PlayerProfile[]>([]);
  let noting = $state.raw<GameSummary | null>(null);
  let choosingExport = $state(false);
  let list = $state<HTMLElement>();
  const rulesNames = new RulesNames();
  const deletions: { gameId: string; toast: Toast }[] = [];

  async function refresh(): Promise<void> {
    const filter = currentFilter();
    const [page, players] = await Promise.all([
      attempt('library.page', { filter, page: browsing.page }),
      attempt('players.list', null),
    ]);
    if (!page || !players) return;
    listing = { ...page, deleted: filter.status === 'deleted' };
    profiles = players;
    // The chosen player may have been merged away, or have no game left.
    if (filter.playerId && !players.some(({ id }) => id === filter.playerId)) browsing.fields.playerId = '';
  }

  $effect(() => void refresh());

  onMount(() => {
    // A reload must not ask again.
    if (action) history.replaceState(null, '', '#Library');
    if (action === 'import') void importFiles(null);
    choosingExport = action === 'export';
  });

  const rows = (): Element[] => [...(list?.children ?? [])];
  const focusedRow = (): number => rows().findIndex((row) => row.contains(document.activeElement));

  function focusRow(index: number): void {
    const row = rows()[Math.max(0, Math.min(index, rows().length - 1))];
    row?.querySelector<HTMLElement>('[data-main]')?.focus();
  }

  /** If the focused row leaves the list, the one that takes its place gets the focus. */
  async function change(call: 'library.delete' | 'library.restore', gameId: string): Promise<boolean> {
    const row = focusedRow();
    if ((await attempt(call, { gameId })) === undefined) return false;
    await refresh();
    await tick();
    if (row >= 0 && focusedRow() < 0) focusRow(row);
    return true;
  }

  async function remove(gameId: string): Promise<void> {
    if (!(await change('library.delete', gameId))) return;
    const toast = {
      message: msg('library.deleted'),
      action: { label: msg('common.undo'), run: () => restore(gameId) },
    };
    deletions.push({ gameId, toast });
    showToast(toast);
  }

  function restore(gameId: string | undefined): void {
    const index = deletions.findLastIndex((deletion) => deletion.gameId === gameId);
    if (index >= 0) dismiss(deletions.splice(index, 1)[0].toast);
    if (gameId) void change('library.restore', gameId);
  }

  function removeFocused(): void {
    const game = listing?.games[focusedRow()];
    if (game && !listing?.deleted) void remove(game.id);
  }

  function closeNote(): void {
    noting = null;
    void refresh();
  }

  function turn(by: number): void {
    browsing.page = Math.max(0, (listing?.page ?? 0) + by);
    list?.scrollTo(0, 0);
  }

  useShortcuts({
    title: msg('library.title'),
    shortcuts: [
      {
        keys: ['ArrowUp', 'ArrowDown'],
        label: msg('library.keys.row'),
        repeats: true,
        run: (key) => focusRow(focusedRow() + (key === 'ArrowUp' ? -1 : 1)),
      },
      {
        keys: ['ArrowLeft', 'ArrowRight'],
        label: msg('library.keys.page'),
        run: (key) => turn(key === 'ArrowLeft' ? -1 : 1),
      },
      { keys: ['Delete'], label: msg('library.keys.delete'), run: removeFocused },
      { keys: ['mod+z'], label: msg('library.keys.undo'), run: () => restore(deletions.at(-1)?.gameId) },
    ],
  });
</script>

<Page title={t('library.title')}>
  {#snippet actions()}
    <Button look="quiet" icon={Users} onclick={() => go('Players')}>{t('players.title')}</Button>
    <Button icon={Upload} onclick={() => importFiles(null)}>{t('library.import.button')}</Button>
    <Button icon={Download} onclick={() => (choosingExport = true)}>{t('library.export.button')}</Button>
  {/snippet}

  <div class="library">
    <Filters {profiles} />
    {#if listing}
      <div class="bar row minor">
        <span role="status">
          {t(listing.deleted ? 'library.deletedGames' : 'common.games', { count: listing.total })}
        </span>
        {#if isFiltered()}
          <Button look="quiet" size="small" onclick={() => browse()}>{t('library.filters.clear')}</Button>
        {/if}
        {#if listing.deleted && listing.total > 0}<EmptyBin onemptied={refresh} />{/if}
        <Pager {listing} onturn={turn} />
      </div>
      {#if listing.total > 0}
        <ul class="stack" aria-label={t('library.games')} bind:this={list}>
          {#each listing.games as game (game.id)}
            <GameRow
              {game}
              {rulesNames}
              deleted={listing.deleted}
              onnote={() => (noting = game)}
              ondelete={() => remove(game.id)}
              onrestore={() => restore(game.id)}
            />
          {/each}
        </ul>
      {:else}
        <NoGames />
      {/if}
    {/if}
  </div>
</Page>

{#if noting}<NoteDialog game={noting} onclose={closeNote} />{/if}
{#if choosingExport}
  <ExportDialog listed={listing?.total ?? 0} onclose={() => (choosingExport = false)} />
{/if}
<TransferDialogs />

<style>
  .library {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
    height: calc(100% + 1.1rem);
    margin-bottom: -1.1rem;
  }
  .bar {
    gap: 0.8rem;
    min-height: 2rem;
  }
  [role='status'] {
    font-weight: 700;
  }
  ul {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    align-content: start;
    padding-bottom: 1rem;
    overflow: auto;
    scroll-padding-block: 2rem;
  }
</style>
