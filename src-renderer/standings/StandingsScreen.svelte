<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Tv from '@lucide/svelte/icons/tv';
  import { onMount } from 'svelte';
  import { midnight } from '@shared/data/days';
  import type { Season, Standings } from '@shared/ratings/seasons';
  import { msg } from '@shared/text/phrase';
  import { attempt, onPush } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import { say, t } from '../app/text';
  import { showToast } from '../app/toasts.svelte';
  import Empty from '../library/Empty.svelte';
  import { LOCAL_SEPARATOR } from '../library/separator';
  import { dateInWords } from '../library/time-words';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { announceSaved } from '../workshop/saved-file';
  import SeasonDialog from './SeasonDialog.svelte';
  import StandingsTable from './StandingsTable.svelte';

  const BUILT_IN = ['tonight', 'allTime'] as const;

  let id = $state('tonight');
  let pinnedId = $state<string>();
  let seasons = $state.raw<Season[]>([]);
  let standings = $state.raw<Standings>();
  let editing = $state.raw<{ season: Season | null } | null>(null);
  const season = $derived(seasons.find((saved) => saved.id === id));
  const choices = $derived([
    ...BUILT_IN.map((id) => ({ id, name: t(`standings.title.${id}`), about: t(`standings.about.${id}`) })),
    ...seasons.map((saved) => ({ ...saved, about: datesOf(saved) })),
  ]);

  function datesOf({ first, last }: Season): string {
    const [from, to] = [first, last].map((day) => day && dateInWords(midnight(day)));
    const given = from ? (to ? 'both' : 'from') : to ? 'until' : 'any';
    return t(`standings.dates.${given}`, { from, to });
  }

  async function show(chosen: string): Promise<void> {
    id = chosen;
    standings = await attempt('standings.get', { id });
  }

  async function refresh(): Promise<void> {
    seasons = (await attempt('seasons.list', null)) ?? [];
    pinnedId = await attempt('standings.pinnedId', null);
    await show(choices.some((choice) => choice.id === id) ? id : 'tonight');
  }

  onMount(() => {
    void refresh();
    return onPush('standings.changed', refresh);
  });

  async function remove(deleted: Season): Promise<void> {
    if ((await attempt('seasons.delete', { id: deleted.id })) === undefined) return;
    showToast({
      message: msg('standings.season.deleted', { name: deleted.name }),
      action: { label: msg('common.undo'), run: () => void attempt('seasons.save', deleted) },
    });
  }

  async function save(): Promise<void> {
    const file = await attempt('standings.export', { id, separator: LOCAL_SEPARATOR });
    if (file) announceSaved(file);
  }
</script>

<Page title={t('standings.title')} width="76rem">
  {#snippet actions()}
    <Button look="quiet" icon={ChartColumn} onclick={() => go('Players')}>{t('players.title')}</Button>
  {/snippet}

  <div class="standings">
    <nav class="panel" aria-label={t('standings.title')}>
      {#each choices as choice (choice.id)}
        <button aria-current={choice.id === id} onclick={() => show(choice.id)}>
          <b class="one-line"><bdi>{choice.name}</bdi></b>
          <span class="minor">{choice.about}</span>
        </button>
      {/each}
      <Button icon={Plus} onclick={() => (editing = { season: null })}>{t('standings.season.add')}</Button>
    </nav>

    {#if standings}
      <article>
        <div class="title row">
          <h2 class="one-line grow"><bdi>{say(standings.title)}</bdi></h2>
          <Button
            size="small"
            icon={Tv}
            aria-pressed={pinnedId === id}
            title={t('standings.pin.about')}
            onclick={() => attempt('standings.pin', { id })}
          >
            {t('standings.pin.button')}
          </Button>
          <Button size="small" icon={Download} disabled={standings.rows.length === 0} onclick={save}>
            {t('library.export.button')}
          </Button>
          {#if season}
            <Button size="small" icon={Pencil} onclick={() => (editing = { season })}>
              {t('standings.season.change')}
            </Button>
            <Button
              size="small"
              icon={Trash}
              label={t('standings.season.delete')}
              onclick={() => remove(season)}
            />
          {/if}
        </div>
        {#if standings.rows.length > 0}
          <div class="panel"><StandingsTable {standings} /></div>
          <p class="soft minor" role="status">{t('standings.scoring', { count: standings.games })}</p>
        {:else}
          {const counted = $derived(season && !season.withBots ? 'people' : 'any')}
          <Empty title={t('standings.empty.title')} text={t(`standings.empty.${counted}`)} />
        {/if}
      </article>
    {/if}
  </div>
</Page>

{#if editing}
  <SeasonDialog
    season={editing.season}
    onclose={() => (editing = null)}
    onsaved={(saved) => ((editing = null), show(saved))}
  />
{/if}

<style>
  .standings {
    display: grid;
    grid-template-columns: 17em minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }
  nav,
  nav > button,
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  nav {
    gap: 0.3rem;
    padding: 0.4rem;
  }
  nav > button {
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius-sm);
    text-align: left;
  }
  nav > button:hover {
    background: var(--well);
  }
  nav > button[aria-current='true'] {
    background: var(--ink);
    color: var(--panel);
  }
  article {
    gap: 0.5rem;
  }
  article .panel {
    padding: 0.4rem 0.6rem;
    font-size: var(--text-lg);
  }
  h2 {
    font-size: var(--text-xl);
  }
</style>
