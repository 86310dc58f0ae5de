<script lang="ts">
  import { untrack } from 'svelte';
  import { deckProblems } from '@shared/game/deck-problems';
  import type { DigitalSetup } from '@shared/ipc/digital';
  import { handicapsUnder } from '@shared/play/handicap';
  import { lineUpProblem } from '@shared/play/players';
  import { startingManaProblem } from '@shared/play/starting-mana';
  import { asManaOnly } from '@shared/workshop/mana-only';
  import { Draft } from '../app/drafts.svelte';
  import { attempt } from '../app/ipc';
  import { showInRulebook } from '../app/overlays.svelte';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import HandicapPicker from '../handicaps/HandicapPicker.svelte';
  import GameOptions from '../house-rules/GameOptions.svelte';
  import { Presets } from '../house-rules/presets.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Seats from './Seats.svelte';

  const props: { last: DigitalSetup } = $props();
  const last = untrack(() => props.last);
  const seats = new Draft(
    'line-up of a digital game',
    { players: last.players, handicaps: last.handicaps ?? [] },
    { lapses: true },
  );
  const presets = new Presets(last.presetId);
  let deck = $state.raw(last.deck);
  let rules = $state.raw(last.rules);
  let manaOnly = $state(last.manaOnly ?? false);
  let starting = $state(false);
  const players = $derived(seats.value.players);
  const names = $derived(players.map(({ name }) => name));
  const handicaps = $derived(handicapsUnder(rules, players.length, seats.value.handicaps));
  const played = $derived(manaOnly ? asManaOnly(deck) : deck);
  const nameProblem = $derived(lineUpProblem(names));
  const playable = $derived(
    !nameProblem &&
      deckProblems(played, rules, players.length, 'digital').length === 0 &&
      !startingManaProblem(played, rules, handicaps),
  );

  showInRulebook(() => ({ rules, deck }));

  async function start(): Promise<void> {
    if (!playable || starting) return;
    starting = true;
    const presetId = presets.pickedId;
    const gameId = await attempt('digital.start', {
      players,
      deck,
      rules,
      presetId,
      manaOnly,
      handicaps,
      seed: null,
    });
    if (!gameId) return void (starting = false);
    seats.settle();
    await go('Digital', { gameId });
  }
</script>

<div class="columns">
  <section class="panel">
    <h2 class="gold">{t('newGame.seats')}</h2>
    <p class="soft">
      {t('newGame.seatsNote')}
    </p>
    <Seats bind:players={seats.value.players} bind:handicaps={seats.value.handicaps} onenter={start} />
    {#if nameProblem}<Notice message={nameProblem} />{/if}
    <HandicapPicker {names} deck={played} {rules} bind:handicaps={seats.value.handicaps} />
  </section>
  <div class="rules">
    <section class="panel">
      <h2 class="gold">{t('newGame.deckAndRules')}</h2>
      {#if last.notice}<Notice message={t(`lineUp.notice.${last.notice}`)} />{/if}
      <GameOptions mode="digital" players={players.length} {presets} bind:deck bind:rules bind:manaOnly />
    </section>
    <Button look="primary" size="touch" disabled={!playable || starting} onclick={start}>
      {t('newGame.start')}
    </Button>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 26rem);
    gap: 1rem;
    align-items: start;
  }
  section,
  .rules {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }
  section {
    padding: 1rem 1.1rem;
  }
</style>
