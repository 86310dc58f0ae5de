<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Shield from '@lucide/svelte/icons/shield';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { count } from '@shared/words';
  import ColorSymbol from '../cards/ColorSymbol.svelte';
  import Prose from '../ui/Prose.svelte';
  import Zone from './board/Zone.svelte';
  import Tap from './controls/Tap.svelte';
  import { followUps } from './follow-ups';
  import { takeFromZone } from './one-tap';
  import { useSession } from './session.svelte';
  import CallSheet from './sheets/CallSheet.svelte';
  import LogSheet from './sheets/LogSheet.svelte';
  import { openParked } from './shortcuts';

  const session = useSession();
  const { screen } = $derived(session);
  const { table, level, debts, calls, undo, redo, move, story } = $derived(screen);
  /** What was paid with no sheet must be there to be read. */
  const paid = $derived(
    move && 'atOnce' in move && move.atOnce ? story.slice(story.indexOf(undo ?? '') + 1) : [],
  );
  const parked = $derived(debts.filter((debt) => debt.parked).length);
</script>

<footer>
  {#if level !== 'tally'}
    <Zone {screen} onpick={table.result ? undefined : (card) => takeFromZone(session, card)} />
  {/if}
  {#if session.correction && !session.correction.inSheet}
    <p class="last correcting" role="status">
      <span class="one-line"><Prose text="Correcting: {redo}" /></span>
      <span class="one-line undone">Enter what really happened. The later entries are kept.</span>
    </p>
    <Tap look="danger" onclick={() => session.dropStep()}>Remove it</Tap>
    <Tap onclick={() => session.giveUpCorrection()}>Leave it as it was</Tap>
  {:else}
    <button type="button" class="last" onclick={() => session.open(LogSheet, {})}>
      <span class="for-readers">Log. Last step:</span>
      <span class={['one-line', { 'soft undone': paid.length > 0 }]}>
        <Prose text={undo ?? 'Nothing has been entered yet.'} />
      </span>
      {#if paid.length > 0}<span class="one-line"><Prose text={paid.join(' ')} /></span>
      {:else if redo}<span class="one-line soft undone">Undone: <Prose text={redo} /></span>{/if}
    </button>
    {#each followUps(session) as { text, isShortcut, ward, run }, index (index)}
      <Tap
        class={['follow', { shortcut: isShortcut }]}
        icon={ward && Shield}
        label={ward && text}
        onclick={run}
      >
        {#if ward}<ColorSymbol color={ward} />{:else}<span class="one-line">{text}</span>{/if}
      </Tap>
    {/each}
    {#if parked > 0}
      <Tap class="due" icon={Hourglass} key="P" onclick={() => openParked(session)}>
        {count(parked, 'payment')} parked
      </Tap>
    {/if}
    {#if calls.length > 0}
      <Tap
        class="due"
        icon={Crown}
        onclick={() => session.open(CallSheet, { calls, onclose: session.close })}
      >
        {calls[0].type === 'dusk' ? 'Call dusk' : 'Call the win'}
      </Tap>
    {/if}
    <!-- They stay enabled at the ends of the log, so that the keyboard keeps its place. -->
    <Tap
      icon={Undo2}
      key="Z"
      label={undo ? `Undo: ${undo}` : 'Undo'}
      aria-disabled={!undo}
      data-repeats
      onclick={() => session.travel('undo')}
    >
      Undo
    </Tap>
    <Tap
      icon={Redo2}
      label={redo ? `Redo: ${redo}` : 'Redo'}
      aria-disabled={!redo}
      data-repeats
      onclick={() => session.travel('redo')}
    />
  {/if}
</footer>

<style>
  footer {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    container-type: inline-size;
    padding: 0.4rem 0.5rem;
  }
  footer > :global(button.due) {
    border-color: var(--warning);
    color: var(--warning);
  }
  .last {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-width: 8rem;
    height: max(44px, 2.75rem);
    padding-inline: 0.5rem;
    border-radius: var(--radius-sm);
    font-size: min(var(--text-lg), 1.35rem);
    line-height: 1.15;
    text-align: right;
  }
  footer > :global(button.follow) {
    border-color: var(--gold);
  }
  footer > :global(button.shortcut) {
    gap: 0.2em;
    max-width: 7rem;
    padding-inline: 0.5rem;
  }
  @container (width < 62em) {
    footer > :global(button.shortcut) {
      display: none;
    }
  }
  .correcting {
    color: var(--warning);
  }
  .undone {
    font-size: 0.9rem;
  }
</style>
