<!-- @component What a run tested, how far it has got, and how to read its charts. -->
<script lang="ts">
  import type { Deck } from '@shared/cards';
  import { DEFAULT_RULES, settingsInWords, type HouseRules } from '@shared/house-rules';
  import { BOT_NAMES } from '@shared/players';
  import { count } from '@shared/words';
  import type { LabRun } from '@shared/workshop/lab';
  import { sameRules } from '@shared/workshop/presets';
  import Notice from '../../ui/Notice.svelte';
  import Mark from './Mark.svelte';

  const { run, deck, rules }: { run: LabRun; deck: Deck; rules: HouseRules } = $props();
  const { setup, status, report } = $derived(run);
  const played = $derived(report?.deck.games ?? 0);
  const isOfOtherDeck = $derived(setup.deck.name !== deck.name);
  const isStale = $derived(!sameRules(setup.rules, rules) || !sameCards(setup.deck, deck));
  const WORDS = {
    running: 'Playing',
    done: 'Finished',
    cancelled: 'Stopped early',
    failed: 'The lab failed',
  };

  function sameCards(a: Deck, b: Deck): boolean {
    const inOrder = (_key: string, value: unknown): unknown =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    return JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);
  }

  function rulesInShort(played: HouseRules): string {
    const changes = settingsInWords(played).filter(({ changed }) => changed).length;
    return changes === 0 ? 'default rules' : count(changes, 'house rule');
  }
</script>

{#snippet key(of: 'deck' | 'standard', words: string)}
  <li><svg aria-hidden="true"><Mark {of} at={{ rate: 0.5, low: 0, high: 1 }} y="50%" /></svg>{words}</li>
{/snippet}

<div class="header">
  <div class="progress">
    <strong role="status">{WORDS[status]}</strong>
    <span>
      {played.toLocaleString('en')} of {setup.games.toLocaleString('en')} games, {setup.players}
      {BOT_NAMES[setup.bot]} bots
    </span>
    {#if status === 'running'}<progress aria-label="Games played" value={played} max={setup.games}
      ></progress>{/if}
  </div>
  <ul>
    {@render key('deck', `This: ${setup.deck.name}, ${rulesInShort(setup.rules)}`)}
    {#if report?.standard}
      {@render key(
        'standard',
        `Std.: standard deck, ${rulesInShort(setup.baseline === 'same' ? setup.rules : DEFAULT_RULES)}`,
      )}
    {/if}
    <li class="soft">Lines are 95% intervals{report?.standard ? '; * marks two that do not meet' : ''}.</li>
  </ul>
  {#if isOfOtherDeck}
    <Notice message="These results are for “{setup.deck.name}”, not for the open deck." />
  {:else if isStale}
    <Notice message="The deck or the rules have changed since this run." />
  {/if}
</div>

<style>
  .header {
    display: grid;
    gap: 0.15rem;
    margin-bottom: 0.5rem;
  }
  .progress,
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  progress {
    flex: 1;
    accent-color: var(--gold);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.1rem;
    font-size: var(--text-sm);
  }
  svg {
    width: 1.4rem;
    height: 1rem;
  }
</style>
