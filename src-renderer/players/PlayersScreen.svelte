<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import Merge from '@lucide/svelte/icons/merge';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { isWithin, type Period } from '@shared/data/days';
  import { GAME_KINDS, type GameKind, type Statistics } from '@shared/library/statistics';
  import type { RatingPoint } from '@shared/ratings/ratings';
  import { attempt } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import { language, t } from '../app/text';
  import { browse } from '../library/browsing.svelte';
  import Empty from '../library/Empty.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Page from '../ui/Page.svelte';
  import PeriodChoice from './PeriodChoice.svelte';
  import ProfileDialog from './ProfileDialog.svelte';
  import Ranking from './Ranking.svelte';
  import Record from './Record.svelte';

  let kind = $state<GameKind | null>(null);
  let period = $state.raw<Period>({});
  let history = $state.raw<RatingPoint[]>([]);
  let statistics = $state.raw<Statistics>();
  let chosenId = $state<string>();
  let task = $state<'rename' | 'merge' | null>(null);
  const kinds = $derived(
    [null, ...GAME_KINDS].map((its) => [its, t(`players.kind.${its ?? 'all'}`)] as const),
  );
  const players = $derived(statistics?.players ?? []);
  const chosen = $derived(players.find(({ id }) => id === chosenId));

  async function refresh(): Promise<void> {
    statistics = await attempt('players.statistics', { kind, ...period });
    chosenId ??= players[0]?.id;
  }

  $effect(() => void refresh());
  $effect(() => {
    if (chosen) void attempt('ratings.history', { playerId: chosen.id }).then((its) => (history = its ?? []));
  });

  function showGames(playerId?: string): void {
    browse(playerId ? { playerId } : {});
    void go('Library');
  }

  async function changed(id: string): Promise<void> {
    task = null;
    chosenId = id;
    await refresh();
  }
</script>

<Page title={t('players.title')} width="76rem">
  {#snippet actions()}
    <Button icon={Trophy} onclick={() => go('Standings')}>{t('players.standings')}</Button>
    <Button look="quiet" icon={Library} onclick={() => showGames()}>{t('library.title')}</Button>
  {/snippet}

  {#if statistics && chosen}
    <div class="players">
      <div class="bar row minor">
        <Choice label={t('players.kinds')} options={kinds} bind:value={kind} />
        <PeriodChoice onchange={(its) => (period = its)} />
        <p class="soft" role="status" title={t('players.uncounted')}>
          {t('players.counted', { count: statistics.games })}
        </p>
      </div>
      <Ranking {players} chosenId={chosen.id} onchoose={(id) => (chosenId = id)} />
      <article class="stack">
        <div class="name row">
          <h2 class="long-words"><bdi>{chosen.name}</bdi></h2>
          <Button size="small" icon={Library} onclick={() => showGames(chosen.id)}>
            {t('players.showGames')}
          </Button>
          <Button size="small" icon={Pencil} onclick={() => (task = 'rename')}>
            {t('players.rename.button')}
          </Button>
          <Button size="small" icon={Merge} disabled={players.length < 2} onclick={() => (task = 'merge')}>
            {t('players.merge.button')}
          </Button>
        </div>
        {#if chosen.games > 0}
          <Record player={chosen} history={history.filter(({ at }) => isWithin(at, period))} />
        {:else}
          {const narrowedBy = $derived(period.from || period.until ? 'period' : kind ? 'kind' : 'any')}
          <Empty title={t('players.nothing.title')} text={t(`players.nothing.${narrowedBy}`)} />
        {/if}
      </article>
    </div>
  {:else if statistics}
    <Empty title={t('players.empty.title')} text={t('players.empty.text')}>
      <Button look="primary" onclick={() => go('NewGame')}>{t('library.empty.play')}</Button>
    </Empty>
  {/if}
</Page>

{#if task && chosen}
  {const others = $derived(
    players
      .filter((player) => player !== chosen)
      .sort((a, b) => a.name.localeCompare(b.name, language().locale)),
  )}
  <ProfileDialog {task} player={chosen} {others} ondone={changed} onclose={() => (task = null)} />
{/if}

<style>
  .players {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 21em minmax(0, 1fr);
    gap: 0.7rem 1rem;
    height: 100%;
  }
  .bar {
    flex-wrap: wrap;
    grid-column: 1 / -1;
  }
  .bar p {
    margin-left: auto;
  }
  article {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    overflow: auto;
  }
  .name {
    flex-wrap: wrap;
    padding: 0.3rem 0.3rem 0 0;
  }
  h2 {
    flex: auto;
    font-size: var(--text-xl);
  }
</style>
