<script lang="ts">
  import Bot from '@lucide/svelte/icons/wand-sparkles';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import X from '@lucide/svelte/icons/x';
  import { MAX_PLAYERS, MIN_PLAYERS } from '@shared/house-rules';
  import { BOT_LEVELS, BOT_NAMES, MAX_NAME_SIZE, nameKey, type BotLevel, type Player } from '@shared/players';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';

  let { players = $bindable(), onenter }: { players: Player[]; onenter: () => void } = $props();

  const NAMES_FOR_BOTS = ['Vesper', 'Orrin', 'Isolde', 'Cassian', 'Maren', 'Thorne'];
  const NAMES_FOR_PEOPLE = Array.from({ length: MAX_PLAYERS + 1 }, (_, index) => `Player ${index + 2}`);
  const KINDS: [BotLevel | null, string][] = [
    [null, 'Person'],
    ...BOT_LEVELS.map((level): [BotLevel, string] => [level, BOT_NAMES[level]]),
  ];

  function add(bot: BotLevel | null): void {
    const name = (bot ? NAMES_FOR_BOTS : NAMES_FOR_PEOPLE).find((name) =>
      players.every((player) => nameKey(player.name) !== nameKey(name)),
    );
    players.push({ name: name ?? '', bot });
  }
</script>

<ol>
  {#each players as player, seat (player)}
    <li>
      <span class="number" aria-hidden="true">{seat + 1}</span>
      <input
        aria-label="Name of seat {seat + 1}"
        dir="auto"
        maxlength={MAX_NAME_SIZE}
        bind:value={player.name}
        onkeydown={({ key }) => key === 'Enter' && onenter()}
      />
      <Choice label="Seat {seat + 1} is played by" options={KINDS} bind:value={player.bot} />
      <Button
        look="quiet"
        icon={X}
        label="Remove seat {seat + 1}"
        disabled={players.length <= MIN_PLAYERS}
        onclick={() => players.splice(seat, 1)}
      />
    </li>
  {/each}
</ol>
<div class="add">
  <Button icon={UserPlus} disabled={players.length >= MAX_PLAYERS} onclick={() => add(null)}>
    Add a person
  </Button>
  <Button icon={Bot} disabled={players.length >= MAX_PLAYERS} onclick={() => add('adept')}>Add a bot</Button>
</div>
<p class="soft">
  The Apprentice makes a beginner’s mistakes, the Adept plays soundly, and the Archmage thinks ahead. No bot
  sees a hidden card.
</p>

<style>
  ol {
    display: grid;
    gap: 0.45rem;
  }
  li,
  .add {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  li :global([role='radiogroup']) {
    flex: none;
  }
  input {
    flex: 1;
    width: 0;
  }
  .number {
    width: 1rem;
    color: var(--gold);
    font-weight: 700;
  }
  p {
    font-size: var(--text-sm);
  }
</style>
