<!-- @component An open game: the board between its two bars, and whichever sheet is due. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { Draft } from '../app/drafts.svelte';
  import { onPush } from '../app/ipc';
  import { showInRulebook } from '../app/overlays.svelte';
  import { marksScene } from '../app/press-guard.svelte';
  import { t } from '../app/text';
  import Board from './board/Board.svelte';
  import PlayerPanel from './board/PlayerPanel.svelte';
  import BottomBar from './BottomBar.svelte';
  import DueSheet from './DueSheet.svelte';
  import Gestures from './Gestures.svelte';
  import { provideSession, UNDER_WAY, type Facing, type Session } from './session.svelte';
  import ArrangeSheet from './sheets/menu/ArrangeSheet.svelte';
  import { useCompanionKeys } from './shortcuts';
  import TopBar from './TopBar.svelte';
  import UnsentTaps from './UnsentTaps.svelte';

  /** A phone brings its own `layout` of the panels. */
  const props: { session: Session; layout?: Snippet } = $props();
  const session = provideSession(untrack(() => props.session));
  const { screen } = $derived(session);

  // Which way the panels face is kept with this window, and not with the game.
  const facings = new Draft<Facing[]>(`facings of ${session.names.length} places`, []);
  session.facings = $state.snapshot(facings.value);
  $effect(() => void (facings.value = session.facings));

  marksScene(() => `${screen.revision} ${screen.draft?.version}`);
  useCompanionKeys(session);
  showInRulebook(() => ({ rules: screen.table.rules, deck: screen.deck, ourCards: screen.ourCards }));
  onMount(() => {
    if (UNDER_WAY.delete(screen.gameId)) session.open(ArrangeSheet, { seat: 0, opening: true });
    return onPush('companion.screen', (next) => session.receive(next));
  });
</script>

<div class={['game', { drafting: screen.draft }]}>
  <TopBar />
  {#if props.layout}{@render props.layout()}{:else}<Board {screen} facings={session.facings}>
      {#snippet panel(seat)}<PlayerPanel {seat} />{/snippet}
    </Board>{/if}
  <div>
    {#if session.guest}<UnsentTaps />{/if}
    <BottomBar />
  </div>
  <section class="for-readers" aria-label={t('companion.announcements')} aria-live="polite">
    {#key screen.revision}<p>{session.announcement}</p>{/key}
  </section>
</div>

<DueSheet />
<Gestures />

<style>
  .game {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
    font-size: calc(1rem * var(--text-scale));
    touch-action: manipulation;
  }
  /* A draft shows an earlier position, which must not be mistaken for the present one. */
  .drafting {
    outline: 0.2rem dashed var(--warning);
    outline-offset: -0.2rem;
    background: color-mix(in srgb, var(--warning) 12%, transparent);
  }
</style>
