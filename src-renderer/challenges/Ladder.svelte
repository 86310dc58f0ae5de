<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Lock from '@lucide/svelte/icons/lock';
  import { onMount } from 'svelte';
  import type { Rung } from '@shared/challenges/daily';
  import { botTitle, CHARACTERS, seated } from '@shared/play/characters';
  import { attempt } from '../app/ipc';
  import { openGame } from '../app/route.svelte';
  import { say, t } from '../app/text';
  import Portrait from '../cards/Portrait.svelte';
  import Button from '../ui/Button.svelte';

  let rungs = $state.raw<Rung[]>([]);
  const beaten = $derived(rungs.filter(({ isBeaten }) => isBeaten).length);

  onMount(async () => {
    rungs = (await attempt('challenges.ladder', null)) ?? [];
  });

  async function climb(id: string): Promise<void> {
    const gameId = await attempt('challenges.climb', { id });
    if (gameId) await openGame('digital', gameId);
  }
</script>

{#if rungs.length > 0}
  <p class="about soft centered" role="status">
    {beaten === rungs.length
      ? t('challenges.ladder.allBeaten')
      : t('challenges.ladder.about', { beaten, total: rungs.length })}
  </p>
{/if}
<ol>
  {#each rungs as { id, isOpen, isBeaten, hasAssistedWin, tries, unfinishedId }, at (id)}
    {const character = $derived(CHARACTERS[at])}
    <li class={['panel', { locked: !isOpen, next: isOpen && !isBeaten }]} aria-label={character.name}>
      <div class="face"><Portrait players={[seated(character)]} /></div>
      <div>
        <h2>{t('challenges.ladder.rung', { number: at + 1, name: character.name })}</h2>
        <p class="caption">{say(botTitle(character.level, character.style))}</p>
        <p class="soft">{say(character.line)}</p>
      </div>
      <div class="foot">
        {#if isOpen}
          <span class={isBeaten ? 'beaten' : 'soft'}>
            {#if isBeaten}
              <Crown aria-hidden="true" />{t('challenges.ladder.beaten')}
            {:else if hasAssistedWin || tries > 0}
              {hasAssistedWin ? t('challenges.ladder.assisted') : t('challenges.ladder.tries', { tries })}
            {/if}
          </span>
          <Button size="small" look={isBeaten ? 'plain' : 'primary'} onclick={() => climb(id)}>
            {unfinishedId
              ? t('challenges.resume')
              : t(`challenges.ladder.${isBeaten ? 'again' : 'play'}`, { name: character.name })}
          </Button>
        {:else}
          <span class="soft">
            <Lock aria-hidden="true" />{t('challenges.ladder.locked', { name: CHARACTERS[at - 1].name })}
          </span>
        {/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  .about {
    margin-bottom: 0.7rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.7rem;
  }
  li {
    --portrait: 4.6rem;
    display: grid;
    grid-template: 1fr auto / auto minmax(0, 1fr);
    gap: 0.4rem 0.8rem;
    padding: 0.8rem;
  }
  li .soft,
  .beaten {
    font-size: var(--text-sm);
    line-height: 1.15;
  }
  .caption {
    margin-bottom: 0.25rem;
  }
  .next {
    border-color: var(--gold);
  }
  .locked .face {
    filter: grayscale(1);
    opacity: 0.55;
  }
  .foot,
  .foot span {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }
  .foot {
    grid-column: 1 / -1;
    justify-content: space-between;
    min-height: 1.9rem;
  }
  .beaten {
    color: var(--gold);
    font-weight: 700;
  }
</style>
