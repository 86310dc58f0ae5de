<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { onMount } from 'svelte';
  import { shareLine, streaksOf, type Daily } from '@shared/challenges/daily';
  import { dayOf, midnight, type Day } from '@shared/data/days';
  import { list, msg } from '@shared/text/phrase';
  import { attempt } from '../app/ipc';
  import { go, openGame } from '../app/route.svelte';
  import { language, say, t } from '../app/text';
  import { showToast } from '../app/toasts.svelte';
  import Portrait from '../cards/Portrait.svelte';
  import Button from '../ui/Button.svelte';
  import Rich from '../ui/Rich.svelte';
  import Calendar from './Calendar.svelte';

  const CHECK_THE_DATE_MS = 10_000;

  let daily = $state.raw<Daily>();
  let chosen = $state<Day>('');

  async function refresh(): Promise<void> {
    daily = await attempt('challenges.daily', null);
    chosen = daily?.today ?? '';
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(
      () => daily && daily.today !== dayOf(Date.now()) && refresh(),
      CHECK_THE_DATE_MS,
    );
    return () => clearInterval(timer);
  });

  async function start(): Promise<void> {
    const gameId = await attempt('challenges.startDaily', null);
    if (gameId) await openGame('digital', gameId);
  }

  async function copy(): Promise<void> {
    if ((await attempt('challenges.copyDaily', { day: chosen })) !== undefined)
      showToast({ message: msg('challenges.daily.copied') });
  }
</script>

{#if daily}
  {const played = $derived(daily.attempts[chosen])}
  {const gameId = $derived(played?.gameId)}
  {const line = $derived(shareLine(daily, chosen))}
  {const { current, best } = $derived(streaksOf(daily))}
  <div class="daily">
    <section class="panel deal stack centered">
      <h2>{new Date(midnight(chosen)).toLocaleDateString(language().dateLocale, { dateStyle: 'full' })}</h2>
      {#if chosen === daily.today}
        <div class="rivals">
          {#each daily.rivals as { name }, seat (name)}<Portrait players={daily.rivals} {seat} />{/each}
        </div>
        <p class="soft">
          {t('challenges.daily.rivals', { rivals: list(daily.rivals.map(({ name }) => name)) })}
          {t(`challenges.daily.${played && played.outcome !== 'unfinished' ? 'tomorrow' : 'oneTry'}`)}
        </p>
      {/if}
      {#if line}
        <p class="line">{say(line)}</p>
        <div class="buttons">
          <Button look="primary" size="touch" icon={Copy} onclick={copy}>{t('challenges.daily.copy')}</Button>
          {#if gameId}<Button size="touch" onclick={() => go('Review', { gameId })}>
              {t('challenges.daily.review')}
            </Button>{/if}
        </div>
      {:else if played?.outcome === 'abandoned'}
        <p>{t('challenges.daily.deleted')}</p>
      {:else}
        <Button look="primary" size="touch" onclick={() => (gameId ? openGame('digital', gameId) : start())}>
          {t(gameId ? 'challenges.resume' : 'challenges.daily.play')}
        </Button>
      {/if}
    </section>
    <section class="panel">
      <Calendar {daily} bind:chosen />
      <p class="streak centered">
        <Rich message={msg('challenges.daily.streak', { days: current })} />
        <span class="soft minor">{t('challenges.daily.best', { best })}</span>
      </p>
    </section>
  </div>
{/if}

<style>
  .daily {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem;
  }
  section {
    padding: 1.2rem;
  }
  .deal {
    gap: 1rem;
    place-content: center;
    justify-items: center;
  }
  h2,
  .streak :global(b) {
    color: var(--gold);
  }
  .rivals,
  .buttons {
    --portrait: 6.5rem;
    display: flex;
    gap: 0.7rem;
  }
  .line {
    padding: 0.5rem 0.9rem;
    border-radius: var(--radius-sm);
    background: var(--well);
    user-select: text;
  }
  .streak {
    margin-top: 0.7rem;
  }
</style>
