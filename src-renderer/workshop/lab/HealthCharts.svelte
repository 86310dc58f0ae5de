<!-- @component Whether good play uses the deck as it was meant: where cards go, and how bad habits fare. -->
<script lang="ts">
  import { HABITS, type Findings, type LabReport, type Mean } from '@shared/workshop/lab';
  import { HABIT_NAMES } from '@shared/workshop/measures';
  import { inWords } from './figures';
  import ShareChart from './ShareChart.svelte';

  const { deck, other }: LabReport = $props();
  const { habits } = $derived(deck);
  const compared = $derived(other !== null);

  const laid = $derived([
    { label: 'Colors', deck: deck.colorsLaid, other: other?.colorsLaid },
    { label: 'Wilds', deck: deck.wildsLaid, other: other?.wildsLaid },
  ]);
  const played = $derived(
    deck.cards
      .filter(({ playedForAction }) => playedForAction)
      .map(({ name, playedForAction }) => ({
        label: name,
        deck: playedForAction,
        other: other?.cards.find((card) => card.name === name)?.playedForAction,
      }))
      .sort((a, b) => (a.deck?.rate ?? 0) - (b.deck?.rate ?? 0)),
  );

  const spread = ({ mean, margin }: Mean): string =>
    `${mean.toFixed(1)} ± ${Math.max(0.1, margin).toFixed(1)}`;
  const perGame = ({ discards, zoneCaptures }: Findings): string =>
    `${spread(discards)} discards by choice, and ${spread(zoneCaptures)} captures of a card left in the zone`;
</script>

<section class="panel wide">
  <h3>Colors that reach the table</h3>
  <p class="soft">Of those that leave a hand. The rest are discarded.</p>
  <ShareChart label="Colors that reach the table" rows={laid} {compared} />
  <p>This, in a game: {perGame(deck)}.</p>
  {#if other}<p class="soft">Other: {perGame(other)}.</p>{/if}
</section>
{#if habits}
  <section class="panel wide">
    <h3>Bad habits</h3>
    <p class="soft">
      Wins of an Adept with one fixed habit, against one without. None should pass the dotted line.
    </p>
    <ShareChart
      label="Bad habits"
      rows={HABITS.map((habit) => ({
        label: HABIT_NAMES[habit],
        deck: habits.wins[habit],
        other: other?.habits?.wins[habit],
      }))}
      {compared}
      even={0.5}
    />
    <p>A full table of hoarders ends by sets in {inWords(habits.hoardersFinish)}.</p>
    {#if other?.habits}<p class="soft">Other: {inWords(other.habits.hoardersFinish)}.</p>{/if}
  </section>
{/if}
<section class="panel wide">
  <h3>Action cards that are played</h3>
  <p class="soft">For their action, and not banked or discarded.</p>
  <ShareChart label="Action cards that are played" rows={played} {compared} />
</section>
