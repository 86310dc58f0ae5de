<script lang="ts">
  import type { TaskOf } from '@shared/play/digital/position';
  import { msg } from '@shared/text/phrase';
  import { colorName } from '@shared/text/names';
  import { t } from '../../app/text';
  import CardTile from '../../cards/CardTile.svelte';
  import Prose from '../../ui/Prose.svelte';
  import { offerPicks, useSession } from '../session.svelte';
  import Prompt from './Prompt.svelte';

  const { task }: { task: TaskOf<'defend'> } = $props();
  const session = useSession();
  const { view, advice } = $derived(session.screen);
  const outcomes = $derived(advice?.wards ?? []);
  const title = $derived.by(() => {
    const facts = { who: session.nameOf(view.active), card: session.cardName(task.card), power: task.power };
    return task.color
      ? msg('prompt.defend.titleThrough', { ...facts, color: colorName(task.color) })
      : msg('prompt.defend.title', facts);
  });

  offerPicks(() => ({
    cards: session.movesOf('defend').flatMap(({ ward }) => ward ?? []),
    pickCards: ([ward]) => session.play({ type: 'defend', ward }),
  }));
</script>

<Prompt {title}>
  <div class="flow" role="group" aria-label={t('prompt.defend.label')} data-first>
    {#each outcomes as { ward, strength, held, owed } (ward)}
      {const outcome = $derived(held ? 'held' : ward === null ? 'undefended' : 'breached')}
      <button class="row" data-choice onclick={() => session.play({ type: 'defend', ward })} data-peek={ward}>
        {#if ward !== null}<span aria-hidden="true"><CardTile card={view.cards[ward]} /></span>{/if}
        <span class="words">
          <b>
            {ward === null ? t('moves.noDefense') : t('moves.defend', { ward: session.cardName(ward) })}
          </b>
          <span class={{ held }}><Prose text={msg(`prompt.defend.${outcome}`, { strength, owed })} /></span>
        </span>
      </button>
    {/each}
  </div>
</Prompt>

<style>
  div {
    --tile-width: 2.5rem;
  }
  button {
    gap: 0.6rem;
    min-height: 4rem;
    padding: 0.3rem 0.7rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    background: var(--panel);
    text-align: left;
  }
  button:hover {
    border-color: var(--gold);
  }
  .words {
    display: grid;
  }
  .words > span {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .words > .held {
    color: var(--good);
    font-weight: 700;
  }
</style>
