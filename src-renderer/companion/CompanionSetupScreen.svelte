<script lang="ts">
  import { onMount } from 'svelte';
  import type { Level } from '@shared/companion/position';
  import { deckProblems } from '@shared/deck-problems';
  import type { CompanionSetup } from '@shared/ipc/companion';
  import type { Refusal } from '@shared/refusal';
  import { ask, attempt } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import GameOptions from '../house-rules/GameOptions.svelte';
  import Choice from '../ui/Choice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Tap from './controls/Tap.svelte';
  import { LEVELS } from './levels';
  import { UNDER_WAY } from './session.svelte';
  import NameList from './setup/NameList.svelte';
  import ProfilePicker from './setup/ProfilePicker.svelte';

  let setup = $state<CompanionSetup>();
  let refusal = $state.raw<Refusal | null>(null);
  let starting = false;

  onMount(async () => (setup = await attempt('companion.lastSetup', null)));

  async function start(underWay: boolean): Promise<void> {
    if (!setup || starting) return;
    starting = true;
    // A table in a hurry need not type its names.
    const names = setup.names.map((name, seat) => name.trim() || `Player ${seat + 1}`);
    const profileName = setup.profileName.trim() || 'Our cards';
    const reply = await ask('companion.start', { ...setup, names, profileName, underWay });
    starting = reply.ok;
    if (!reply.ok) return void (refusal = reply.refusal);
    if (underWay) UNDER_WAY.add(reply.value);
    await go('Companion', { gameId: reply.value });
  }
</script>

<Page title="Keep score at a table" width="62rem">
  {#if setup}
    {const { deck, rules, names, level } = $derived(setup)}
    {const unplayable = $derived(
      deck !== null && deckProblems(deck, rules, names.length, 'companion').length > 0,
    )}
    <div class="setup">
      <section class="panel">
        <h2>Who is playing?</h2>
        <p class="soft">In the order they sit, clockwise.</p>
        <NameList bind:names={setup.names} onenter={() => start(false)} />
      </section>
      <section class="panel">
        <h2>How much help?</h2>
        <Choice
          touch
          label="Level"
          options={Object.entries(LEVELS).map(([key, { name }]) => [key as Level, name] as const)}
          bind:value={setup.level}
        />
        <p class="soft">{LEVELS[level].does}</p>
        <GameOptions
          mode="companion"
          players={names.length}
          bind:deck={setup.deck}
          bind:rules={setup.rules}
        />
        {#if !deck}<ProfilePicker bind:name={setup.profileName} />{/if}
      </section>
      <div class="start">
        {#if refusal}<Notice {...refusal} />{/if}
        <Tap disabled={unplayable} onclick={() => start(true)}>Join a game under way</Tap>
        <Tap look="primary" disabled={unplayable} onclick={() => start(false)}>Start the game</Tap>
      </div>
    </div>
  {/if}
</Page>

<style>
  .setup {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.9rem;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
    align-content: start;
    padding: 1rem 1.2rem;
  }
  section :global(:is(input, select, button)) {
    min-height: max(44px, 2.75rem);
  }
  .start {
    position: sticky;
    bottom: -0.6rem;
    display: flex;
    grid-column: 1 / -1;
    gap: 0.6rem;
    align-items: center;
    justify-content: end;
    pointer-events: none;
  }
  .start > :global(*) {
    pointer-events: auto;
  }
</style>
