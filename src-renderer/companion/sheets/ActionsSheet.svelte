<!-- @component Everything else that one player can do. A known deck's cards go by their names. -->
<script lang="ts">
  import { kindOf, type Card, type Effect } from '@shared/cards';
  import type { Seat } from '@shared/table';
  import { facesOfType } from '../cards';
  import FaceKey from '../controls/FaceKey.svelte';
  import Key from '../controls/Key.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import { useSession } from '../session.svelte';
  import ArrangeSheet from './ArrangeSheet.svelte';
  import CaptureSheet from './CaptureSheet.svelte';
  import OtherActionSheet from './OtherActionSheet.svelte';
  import OurCardsSheet from './OurCardsSheet.svelte';
  import OweSheet from './OweSheet.svelte';
  import TrickSheet, { type Trick } from './TrickSheet.svelte';
  import WardSheet from './WardSheet.svelte';
  import WildSheet from './WildSheet.svelte';

  const { seat }: { seat: Seat } = $props();
  const session = useSession();
  const { screen } = $derived(session);
  const isEmpty = $derived(screen.emptyHands.includes(seat));

  const TRICKS = [
    { type: 'steal', effect: 'steal', name: 'Steal', note: 'a color', hotkey: 's' },
    { type: 'swap', effect: 'swap', name: 'Swap', note: 'two colors', hotkey: 'w' },
    { type: 'usurp', effect: 'usurp', name: 'Take a set', note: 'a whole set', hotkey: 't' },
    { type: 'resurrect', effect: 'resurrection', name: 'Resurrect', note: 'pool to hand', hotkey: 'r' },
    { type: 'dispel', effect: 'dispel', name: 'Remove a ward', note: 'that is set up', hotkey: 'x' },
  ] as const;

  const pictured = (name: string, effect: Effect): Card => ({ name, value: 0, effect });
  const trick = (type: Trick, using: Card | null): void => session.open(TrickSheet, { seat, type, using });

  const others = $derived(
    facesOfType(screen, 'summon', 'insight', 'scry', 'tableOnly').filter(
      (card) => kindOf(card) !== 'cataclysm',
    ),
  );

  function play(card: Card): void {
    if (card.effect.type === 'tableOnly' && kindOf(card) !== 'deck')
      session.open(OtherActionSheet, { seat, card });
    else void session.enter({ type: 'play', seat, card });
  }
</script>

<Sheet title="{session.name(seat)}: more" width="52rem">
  <div class="keys" role="group" aria-label="Plays">
    {#each TRICKS as { type, effect, name, note, hotkey } (type)}
      {const named = $derived(facesOfType(screen, effect))}
      {const hasPlain = $derived(!screen.deck || named.length === 0)}
      {#if hasPlain}<FaceKey
          card={pictured(name, { type: effect })}
          {hotkey}
          onclick={() => trick(type, null)}
        />{/if}
      {#each named as card, index (card)}
        <FaceKey
          {card}
          {note}
          hotkey={hasPlain || index > 0 ? undefined : hotkey}
          onclick={() => trick(type, card)}
        />
      {/each}
    {/each}
    {#each others as card (card)}
      <FaceKey
        {card}
        note={kindOf(card) === 'deck' ? 'uses no play' : undefined}
        onclick={() => play(card)}
      />
    {/each}
    {#if !screen.deck}
      <FaceKey
        card={pictured('Deck card', { type: 'insight', draw: 1 })}
        note="uses no play"
        hotkey="d"
        onclick={() => session.enter({ type: 'play', seat, card: 'deck' })}
      />
    {/if}
    <FaceKey
      card={pictured('Other action card', { type: 'tableOnly', kind: 'spell', text: '' })}
      hotkey="o"
      onclick={() => session.open(OtherActionSheet, { seat, card: null })}
    />
  </div>
  <div class="keys">
    <Key
      text="Conjure a color"
      hotkey="c"
      onclick={() => session.open(CaptureSheet, { seat, onlyConjure: true })}
    />
    <Key text="Move a wild" hotkey="m" onclick={() => session.open(WildSheet, { seat })} />
    <Key text="Set up a ward" hotkey="u" onclick={() => session.open(WardSheet, { seat })} />
    <Key text="Discard" hotkey="i" onclick={() => session.enter({ type: 'discard', seat })} />
  </div>
  <div class="part" role="group" aria-label="Not a play">
    <h3 class="caption">Not a play</h3>
    <div class="keys">
      <Key
        text="Move, add or remove a card"
        hotkey="k"
        onclick={() => session.open(ArrangeSheet, { seat })}
      />
      <Key text="Owes a payment" hotkey="p" onclick={() => session.open(OweSheet, { seat })} />
      {#if session.isReferee}
        <Key
          text="Hand is empty"
          note="next draw is {screen.table.rules.emptyHandDraw}"
          hotkey="h"
          aria-pressed={isEmpty}
          onclick={() => session.enter({ type: 'markHand', seat, empty: !isEmpty })}
        />
      {/if}
      {#if !screen.deck}<Key
          text="Name a card"
          hotkey="n"
          onclick={() => session.open(OurCardsSheet, { page: 'actions' })}
        />{/if}
      <Key text="Leaves the game" onclick={() => session.enter({ type: 'leave', seat })} />
    </div>
  </div>
</Sheet>
