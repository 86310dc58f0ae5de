<!-- @component The pinned standings, over the scoreboard: a little after a game ends, or whenever S is pressed. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Standings } from '@shared/ratings/seasons';
  import { msg } from '@shared/text/phrase';
  import { attempt, onPush } from '../app/ipc';
  import { useShortcuts } from '../app/keys.svelte';
  import { say, t } from '../app/text';
  import Rich from '../ui/Rich.svelte';
  import StandingsTable from './StandingsTable.svelte';

  const props: { isOver: boolean } = $props();
  /** Long enough to see who won, and to read the game's account. */
  const AFTER_THE_END_MS = 20_000;
  const MOST_ROWS = 8;

  const isOver = $derived(props.isOver);
  let standings = $state.raw<Standings>();

  async function show(): Promise<void> {
    standings = await attempt('standings.pinned', null);
  }

  const toggle = (): unknown => (standings ? (standings = undefined) : show());

  $effect(() => {
    standings = undefined;
    if (!isOver) return;
    const timer = setTimeout(show, AFTER_THE_END_MS);
    return () => clearTimeout(timer);
  });
  onMount(() => onPush('standings.changed', () => standings && show()));
  useShortcuts({
    title: msg('standings.title'),
    shortcuts: [{ keys: ['s'], label: msg('standings.scoreboard.toggle'), run: toggle }],
  });
</script>

{#if standings}
  <section aria-label={t('standings.title')}>
    <div class="panel">
      <h2 class="one-line gold centered"><bdi>{say(standings.title)}</bdi></h2>
      <StandingsTable standings={{ ...standings, rows: standings.rows.slice(0, MOST_ROWS) }} />
      <p class="soft centered">
        <Rich message={msg('standings.scoreboard.after', { count: standings.games, key: 'S' })} />
      </p>
    </div>
  </section>
{/if}

<style>
  section {
    position: fixed;
    z-index: 30;
    inset: 0;
    display: grid;
    place-items: center;
    background: var(--veil);
  }
  div {
    width: min(92vw, 36em);
    padding: 0.7em 1em;
    box-shadow: var(--shadow);
    font-size: min(4vh, 2.6vw);
  }
  h2 {
    margin-bottom: 0.3em;
    font-size: 1.5em;
  }
  p {
    margin-top: 0.5em;
    font-size: 0.7em;
  }
</style>
