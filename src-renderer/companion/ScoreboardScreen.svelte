<!-- @component The table on a second display. It only reads, and follows whichever companion game is open. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { CompanionScreen } from '@shared/play/companion/screen';
  import { list, msg, sentences, type Phrase } from '@shared/text/phrase';
  import Forecasts from '../aids/Forecasts.svelte';
  import Tracker from '../aids/Tracker.svelte';
  import { ask, attempt, onPush } from '../app/ipc';
  import { useShortcuts } from '../app/keys.svelte';
  import { showInRulebook } from '../app/overlays.svelte';
  import { preferences } from '../app/preferences.svelte';
  import { go } from '../app/route.svelte';
  import { say, t } from '../app/text';
  import ScoreboardStandings from '../standings/ScoreboardStandings.svelte';
  import Prose from '../ui/Prose.svelte';
  import { groupsOf } from '../game/groups';
  import Board from './board/Board.svelte';
  import Plays from './board/Plays.svelte';
  import TurnLine from './board/TurnLine.svelte';
  import Zone from './board/Zone.svelte';
  import ScoreboardEnding from './ScoreboardEnding.svelte';

  const { gameId }: { gameId: string } = $props();
  let screen = $state.raw<CompanionScreen>();
  let refusal = $state.raw<Phrase>();
  let showsTracker = $state(false);

  const toggleFullScreen = (): void => void attempt('app.toggleFullScreen', null);
  showInRulebook(() =>
    screen ? { rules: screen.table.rules, deck: screen.deck, ourCards: screen.ourCards } : null,
  );
  useShortcuts({
    title: msg('companion.scoreboard.keys'),
    shortcuts: [
      { keys: ['f'], label: msg('companionMenu.fullScreen'), run: toggleFullScreen },
      { keys: ['t'], label: msg('aids.tracker.open'), run: () => (showsTracker = !showsTracker) },
    ],
  });

  $effect(() => void (document.title = t('companion.scoreboard.title')));
  onMount(() => {
    void ask('companion.watch', { gameId }).then((reply) => {
      if (reply.ok) screen ??= reply.value;
      else refusal = reply.refusal.message;
    });
    return onPush('companion.scoreboard', (next) => {
      if (next.gameId === gameId) screen = next;
      else void go('Scoreboard', { gameId: next.gameId });
    });
  });

  function owing({ debts, names }: CompanionScreen): Phrase[] {
    return groupsOf(debts, ({ to, amount }) => `${to} ${amount}`).map((alike) => {
      const [{ to, amount }] = alike;
      const facts = { who: list(alike.map(({ seat }) => names[seat])), count: alike.length, amount };
      return to === null
        ? msg('companion.scoreboard.owes', facts)
        : msg('companion.scoreboard.owesTo', { ...facts, to: names[to] });
    });
  }
</script>

<svelte:body ondblclick={toggleFullScreen} />

{#if screen}
  {const { table, level, contenders, story } = $derived(screen)}
  <div class="scoreboard">
    <header class="row wrap">
      <TurnLine {screen} />
      {#if level === 'referee' && !contenders && !table.result}<Plays {table} />{/if}
      {#if screen.debts.length > 0}
        <ul class="owing" aria-label={t('companion.scoreboard.payments')}>
          {#each owing(screen) as text, index (index)}<li><Prose {text} /></li>{/each}
        </ul>
      {/if}
      <Forecasts
        view={table}
        names={screen.names}
        forecasts={screen.forecasts.filter(({ outcomes }) => outcomes.length > 1)}
      />
    </header>
    <div class="table">
      <Board {screen} />
      {#if showsTracker && preferences.tracker}
        <aside class="panel" aria-label={t('aids.tracker.title')}>
          <Tracker rows={screen.tracker} knows={screen.deck ? 'table' : 'ownCards'} />
        </aside>
      {/if}
    </div>
    <footer class="row">
      {#if level !== 'tally'}<Zone {screen} />{/if}
      <p class="story one-line grow" aria-live="polite"><Prose text={sentences(story)} /></p>
    </footer>
  </div>
  {#if table.result && screen.account}
    <ScoreboardEnding account={screen.account} result={table.result} names={screen.names} />
  {/if}
  <ScoreboardStandings isOver={table.result !== null} />
{:else if refusal}
  <main><h1>{say(refusal)}</h1></main>
{/if}

<style>
  .scoreboard {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100vh;
    font-size: 1.25rem;
  }
  .table {
    display: grid;
    grid-auto-flow: column;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  aside {
    --tracker-size: 2.35vh;
    max-width: 45vw;
    margin-right: 0.5rem;
    padding: 0.5rem;
    overflow: auto;
  }
  header,
  footer {
    gap: 1rem;
    min-height: 3.6rem;
    padding: 0.4rem 1rem;
  }
  header {
    --forecast-size: 1em;
    row-gap: 0;
  }
  .owing {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 0 1.5em;
    color: var(--warning);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .story {
    text-align: right;
  }
  main {
    display: grid;
    place-items: center;
    height: 100vh;
  }
</style>
