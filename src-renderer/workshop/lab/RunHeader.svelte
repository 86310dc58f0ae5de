<!-- @component What a run tested, how far it has got, and how to read its charts. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import type { Snippet } from 'svelte';
  import { isSame } from '@shared/data/changes';
  import type { Deck } from '@shared/game/cards';
  import type { HouseRules } from '@shared/game/house-rules';
  import { botTitle } from '@shared/play/characters';
  import { deckName } from '@shared/text/names';
  import { commas, msg, type Phrase } from '@shared/text/phrase';
  import { sidesInShort } from '@shared/workshop/differences';
  import { sidesOf, type LabRun } from '@shared/workshop/lab-report';
  import { asManaOnly } from '@shared/workshop/mana-only';
  import { sameRules } from '@shared/workshop/presets';
  import { language, say, t } from '../../app/text';
  import ManaOnlyNote from '../../house-rules/ManaOnlyNote.svelte';
  import { clockInWords, dateInWords } from '../../library/time-words';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { LabBench } from './bench.svelte';
  import Mark from './Mark.svelte';

  interface Props {
    bench: LabBench;
    run: LabRun;
    deck: Deck;
    rules: HouseRules;
    /** More buttons. */
    children: Snippet;
  }

  const { bench, run, deck, rules, children }: Props = $props();
  const { setup, status, report, round = 0, startedAt } = $derived(run);
  const { games, players, bot } = $derived(setup);
  const [ours, theirs] = $derived(sidesInShort(sidesOf(run), language()));
  const played = $derived(report?.deck.games ?? 0);
  const isOfOtherDeck = $derived(setup.deck.name !== deck.name);
  const isStale = $derived(!sameRules(setup.rules, rules) || !isSame(setup.deck, asManaOnly(deck)));
  const KEY = { rate: 0.5, low: 0, high: 1 };
</script>

{#snippet key(of: 'deck' | 'other', side: Phrase)}
  <li class="row">
    <svg aria-hidden="true"><Mark {of} share={KEY} x={(at) => `${100 * at}%`} y="50%" /></svg>{t(
      `lab.key.${of}`,
      { side },
    )}
  </li>
{/snippet}

<div class="header stack">
  <div class="progress row">
    <p class="grow">
      <strong role="status">
        {bench.past
          ? say(commas([dateInWords(startedAt), clockInWords(startedAt)]))
          : t(`lab.status.${status}`)}
      </strong>
      {t('lab.run.progress', { played, games, players, bot: botTitle(bot), round })}
    </p>
    {#if status === 'running'}
      <progress aria-label={t('lab.run.played')} value={played} max={games}></progress>
    {:else if report}
      <Button size="small" icon={FileDown} onclick={() => bench.export(run.id)}>{t('lab.run.export')}</Button>
    {/if}
    {#if bench.past && bench.latest?.status === 'running'}
      <Button size="small" onclick={() => (bench.past = null)}>{t('lab.run.back')}</Button>
    {/if}
    {@render children()}
  </div>
  <ul class="flow minor">
    {@render key('deck', ours)}
    {#if theirs}{@render key('other', theirs)}{/if}
    <li class="soft row">{t(theirs ? 'lab.run.intervalsCompared' : 'lab.run.intervals')}</li>
  </ul>
  <ManaOnlyNote deck={setup.deck} />
  {#if setup.other && !isSame(setup.other.deck.manaOnly, setup.deck.manaOnly)}
    <ManaOnlyNote deck={setup.other.deck} />
  {/if}
  {#if run.unsaved}<Notice message={msg('lab.run.unsaved', { why: run.unsaved })} />{/if}
  {#if isOfOtherDeck}
    <Notice message={msg('lab.run.ofOtherDeck', { deck: deckName(setup.deck.name) })} />
  {:else if isStale}
    <Notice message={t('lab.run.stale')} />
  {/if}
</div>

<style>
  .header {
    gap: 0.15rem;
    margin-bottom: 0.5rem;
  }
  .progress p {
    line-height: 1.1;
  }
  strong {
    margin-right: 0.3rem;
  }
  progress {
    width: 22%;
    accent-color: var(--gold);
  }
  ul {
    gap: 0 1.1rem;
  }
  svg {
    width: 1.4rem;
    height: 1rem;
  }
</style>
