<!-- @component One player's pool, colors and standing. Its type is as large as the panel allows. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { Color } from '@shared/game/colors';
  import type { ColorOrWild } from '@shared/play/companion/faces';
  import type { CompanionScreen } from '@shared/play/companion/screen';
  import type { Seat } from '@shared/play/table';
  import { cardName, colorName } from '@shared/text/names';
  import { anyOf, dotted, list } from '@shared/text/phrase';
  import { preferences } from '../../app/preferences.svelte';
  import { say, t } from '../../app/text';
  import { skipsInWords } from '../../game/words';
  import Colors from './Colors.svelte';
  import Pool from './Pool.svelte';

  interface Props {
    screen: CompanionScreen;
    seat: Seat;
    /** Asks for the history of a color or, with null, of the pool. */
    onask?: (color: Color | null) => void;
    /** With it, every color has a tile, and a tap on one plays it. */
    onplay?: (colorOrWild: ColorOrWild) => void;
    actions?: Snippet;
  }

  const { screen, seat, onask, onplay, actions }: Props = $props();
  const id = $props.id();
  const { table } = $derived(screen);
  const { out, skips = 0, sets, bestSets, cardsToWin, winningColors } = $derived(table.seats[seat]);
  const { setsToWin } = $derived(table.seats[seat]);
  const hasTurns = $derived(screen.level === 'referee' && !table.result && !screen.contenders);
  const active = $derived(hasTurns && table.active === seat);
  const next = $derived(hasTurns && !active && screen.upNext === seat);
  const won = $derived(table.result?.winners.includes(seat) ?? false);
  const holding = $derived(!table.result && screen.holding.includes(seat));
  const threat = $derived(preferences.threats && !holding && screen.threats.find((its) => its.seat === seat));
  const turnNote = $derived(
    next ? t('companion.standing.next') : skips > 0 && !table.result && skipsInWords(skips),
  );
  const isHandEmpty = $derived(screen.emptyHands.includes(seat) && !out && !table.result);

  const standing = $derived.by(() => {
    if (out) return t('companion.standing.left');
    if (table.result) return won ? t('companion.standing.winner') : '';
    if (holding) return active ? t('companion.standing.holds') : t('companion.standing.winsOnTurn');
    if (threat)
      return t('aids.threat.standing', {
        cards: list(threat.cards.map((card) => cardName(table.cards[card]))),
      });
    if (winningColors.length > 3) return t('companion.standing.oneOfMany', { count: winningColors.length });
    if (winningColors.length > 0)
      return t('companion.standing.oneOf', { colors: anyOf(winningColors.map(colorName)) });
    return t('companion.standing.needs', { count: cardsToWin, movesWild: bestSets > sets });
  });
</script>

<section
  class={['panel', { active, next, out, won, holding }]}
  data-seat={seat}
  aria-labelledby={id}
  aria-current={active}
>
  <div class="head">
    <h2 {id} class="one-line" dir="auto" style:--letters={screen.names[seat].length}>{screen.names[seat]}</h2>
    {#if actions}<span class="digit soft" aria-hidden="true">{seat + 1}</span>{/if}
    <p class={['standing one-line soft', { close: holding || won || winningColors.length > 0, threat }]}>
      {#if won || holding}<Crown aria-hidden="true" />{:else if threat}<TriangleAlert
          aria-hidden="true"
        />{/if}
      {say(dotted([turnNote, standing, isHandEmpty && t('companion.standing.emptyHand')]))}
    </p>
    <p class="sets soft" role="img" aria-label={t('companion.panel.setsOf', { sets, setsToWin })}>
      <span><b class="gold">{sets}</b>/{setsToWin}</span><small>{t('companion.panel.sets')}</small>
    </p>
  </div>
  {#if !out}
    <Pool {screen} {seat} onclick={onask && (() => onask(null))} />
    <Colors {screen} {seat} {onplay} onpick={onask} />
    {#if !table.result}{@render actions?.()}{/if}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.28em;
    height: 100%;
    padding: 0.3em 0.45em 0.45em;
    font-size: min(100cqw / 25.5, 100cqh / 17.5);
    line-height: 1.1;
  }
  .active,
  .won {
    border-color: var(--gold);
    background: linear-gradient(color-mix(in srgb, var(--gold-fill) 16%, transparent), transparent 6em)
      var(--panel);
    box-shadow: 0 0 0 0.15em var(--gold);
  }
  .next {
    outline: 0.15em dashed var(--gold);
  }
  .out {
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
  }
  .head {
    display: grid;
    grid-template: 1.9em 1.35em / minmax(0, 1fr) auto;
    column-gap: 0.5em;
    align-items: center;
    padding-inline: 0.5em 0.2em;
  }
  h2 {
    font-size: clamp(1.05em, 112cqw / var(--letters), 1.6em);
    text-align: left;
  }
  .digit {
    position: absolute;
    top: 0.1em;
    left: 0.3em;
    font-size: max(11px, 0.7em);
    font-weight: 700;
  }
  .active h2,
  .won h2 {
    color: var(--gold);
  }
  .standing {
    font-size: 1.1em;
    line-height: 1.2;
  }
  .standing :global(svg) {
    vertical-align: -0.2em;
  }
  .close {
    color: var(--warning);
    font-weight: 700;
  }
  .threat {
    color: var(--danger);
    font-weight: 700;
  }
  .sets {
    display: grid;
    grid-area: 1 / 2 / span 2;
    justify-items: end;
    font-size: 1.4em;
    font-weight: 700;
    line-height: 0.9;
  }
  b {
    font-size: 1.75em;
  }
  small {
    font-size: max(11px, 0.55em);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
</style>
