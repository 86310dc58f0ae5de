<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import type { UnfinishedGame } from '@shared/ipc/app';
  import { list } from '@shared/text/phrase';
  import { attempt } from '../app/ipc';
  import { go, openGame } from '../app/route.svelte';
  import { language, say, t } from '../app/text';
  import Button from '../ui/Button.svelte';

  let unfinished = $state.raw<{ games: UnfinishedGame[]; total: number }>();

  onMount(async () => {
    unfinished = await attempt('app.unfinishedGames', null);
  });

  const when = (time: number): string =>
    new Date(time).toLocaleString(language().dateLocale, { dateStyle: 'medium', timeStyle: 'short' });
</script>

{#if unfinished?.total}
  <section class="flex-column">
    <h2 class="caption">{t('home.unfinished')}</h2>
    <ul class="stack">
      {#each unfinished.games as { id, mode, players, round, playedAt } (id)}
        <li>
          <button class="panel row" onclick={() => openGame(mode, id)}>
            <Play aria-hidden="true" />
            <span class="for-readers">{t('home.resume')}</span>
            <b class="one-line grow">{say(list(players.map(({ name }) => name)))}</b>
            <span class="soft minor">{t(`home.unfinished.${mode}`, { round, when: when(playedAt) })}</span>
          </button>
        </li>
      {/each}
      {#if unfinished.total > unfinished.games.length}
        <li>
          <Button look="quiet" onclick={() => go('Library')}>
            {t('home.unfinished.all', { total: unfinished.total })}
          </Button>
        </li>
      {/if}
    </ul>
  </section>
{/if}

<style>
  section {
    gap: 0.2rem;
    min-height: 4.5rem;
    max-height: 13rem;
  }
  ul {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    margin-inline: -0.3rem;
    padding: 0.3rem;
    overflow: auto;
  }
  button {
    position: relative;
    gap: 0.6rem;
    width: 100%;
    min-height: 44px;
    padding: 0.4rem 0.8rem;
    text-align: left;
  }
  button:hover {
    border-color: var(--gold);
  }
  .soft {
    flex: none;
  }
</style>
