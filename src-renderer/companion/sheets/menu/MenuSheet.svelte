<!-- @component What concerns the whole table rather than one player. -->
<script lang="ts">
  import { levelSchema, type Level } from '@shared/play/companion/position';
  import { count } from '@shared/text/words';
  import { attempt } from '../../../app/ipc';
  import Key from '../../controls/Key.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import LogSheet from '../../correcting/LogSheet.svelte';
  import { LEVELS } from '../../levels';
  import { useSession } from '../../session.svelte';
  import ArrangeSheet from './ArrangeSheet.svelte';
  import AskSheet from './AskSheet.svelte';
  import EndSheet from '../questions/EndSheet.svelte';
  import OurCardsSheet from './OurCardsSheet.svelte';
  import RulingsSheet from './RulingsSheet.svelte';
  import SeatsSheet from './SeatsSheet.svelte';
  import TurnSheet from './TurnSheet.svelte';

  const session = useSession();
  const { gameId, table, deck, allowed, draft } = $derived(session.screen);
  const { seats, wholeTable } = $derived(session.offers);

  function switchTo(level: Level): void {
    // The other levels have not followed the turns, so a referee must be told.
    const then = level === 'referee' && !draft ? () => session.open(TurnSheet, {}) : undefined;
    void session.play({ type: 'setLevel', level }, then);
  }

  function closeAnd(request: Promise<unknown>): void {
    session.close();
    void request;
  }
</script>

<Sheet title="The table" width="48rem">
  {#if !table.result && seats.length > 0}
    <div class="keys" style:--columns="3" role="group" aria-label="The game">
      <Key
        text="The draw pile ran out"
        note="{count(table.runOuts, 'time')} so far"
        hotkey="d"
        onclick={() => session.play({ type: 'runOut' })}
      />
      <Key
        text="Move, add or remove a card"
        note="uses no play"
        hotkey="k"
        onclick={() => session.open(ArrangeSheet, { seat: session.seat })}
      />
      {#if session.isReferee && wholeTable}<Key
          text="Correct the turn"
          note="player, plays, round"
          hotkey="n"
          onclick={() => session.open(TurnSheet, {})}
        />{/if}
      {#if !deck && wholeTable}<Key
          text="Our cards"
          note="costs, and teaching a card"
          hotkey="c"
          onclick={() => session.open(OurCardsSheet, { page: 'colors' })}
        />{/if}
      <Key
        text="Seats"
        data-host-only
        note="their order, and which way they face"
        hotkey="s"
        onclick={() => session.open(SeatsSheet, {})}
      />
      {#if wholeTable}<Key
          text="End the game"
          note="with or without a winner"
          hotkey="e"
          onclick={() => session.open(EndSheet, {})}
        />{/if}
    </div>
  {/if}
  {#if !table.result && wholeTable}
    <div class="keys" style:--columns="2" role="group" aria-label="Level">
      {#each levelSchema.options.filter((level) => level !== session.screen.level) as level, index (level)}
        <Key
          text="Switch to {LEVELS[level].name}"
          note={LEVELS[level].does}
          hotkey={String(index + 1)}
          onclick={() => switchTo(level)}
        />
      {/each}
    </div>
  {/if}
  <div class="keys" style:--columns="3" role="group" aria-label="Records and displays">
    <Key text="Ask the referee" hotkey="q" onclick={() => session.open(AskSheet, {})} />
    <Key text="Log" hotkey="l" onclick={() => session.open(LogSheet, {})} />
    <Key text="Our rulings" data-host-only hotkey="r" onclick={() => session.open(RulingsSheet, {})} />
    <Key
      text="Scoreboard for a TV"
      data-host-only
      hotkey="v"
      onclick={() => closeAnd(attempt('companion.openScoreboard', { gameId }))}
    />
    <Key
      text="Full screen"
      data-host-only
      hotkey="f"
      onclick={() => closeAnd(attempt('app.toggleFullScreen', null))}
    />
  </div>
  {#if allowed.length > 0 && !table.result && wholeTable}
    <div class="row">
      <h3 class="caption">Allowed for this game</h3>
      {#each allowed as rule (rule)}
        <Tap onclick={() => session.play({ type: 'enforce', rule })}>
          Warn of {rule === 'deck' ? 'impossible cards' : rule} again
        </Tap>
      {/each}
    </div>
  {/if}
</Sheet>
