<!-- @component Steal, Swap, Usurp, Dispel and Resurrection: pick a lit card, and the card is played. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { CardId } from '@shared/cards';
  import type { MoveOf } from '@shared/digital/moves';
  import { distinct } from '../board/board-view';
  import { offerPicks, useSession } from '../session.svelte';
  import OtherUses from './OtherUses.svelte';
  import Prompt from './Prompt.svelte';
  import Tiles from './Tiles.svelte';

  type Aimed = MoveOf<'steal' | 'swap' | 'usurp' | 'dispel' | 'resurrect'>;

  const { card, options }: { card: CardId; options: Aimed[] } = $props();
  const session = useSession();
  const view = $derived(session.screen.view);
  const type = $derived(options[0].type);

  const ASKS = {
    steal: 'choose a lit color to take',
    swap: 'choose a lit color to take',
    usurp: 'choose a lit set to take',
    dispel: 'choose a lit ward to discard',
    resurrect: 'choose a card to take back from your pool',
  };

  /** A Swap's first half. */
  let taken = $state<CardId | null>(null);
  /** A stack that held both real and wild cards, to choose between. */
  let among = $state<CardId[] | null>(null);

  function targetsOf(move: Aimed): CardId[] {
    if (move.type === 'usurp')
      return view.seats[move.target].colors.find(({ color }) => color === move.color)?.cards ?? [];
    if (move.type === 'swap' && taken !== null) return move.take === taken ? [move.give] : [];
    return [move.take];
  }

  const lit = $derived([...new Set(options.flatMap(targetsOf))]);
  const tiles = $derived(among ?? (type === 'resurrect' || taken !== null ? distinct(view, lit) : []));

  function pick(cards: CardId[]): void {
    const choices = type === 'usurp' ? cards.slice(0, 1) : distinct(view, cards);
    among = choices.length > 1 ? choices : null;
    if (choices.length !== 1) return;
    const move = options.find((option) => targetsOf(option).includes(choices[0]));
    if (type === 'swap' && taken === null) taken = choices[0];
    else if (move) void session.play(move);
  }

  onMount(() => pick(session.selection?.onto?.filter((id) => lit.includes(id)) ?? []));
  offerPicks(() => ({ cards: lit, chosen: taken === null ? [card] : [card, taken], pickCards: pick }));
</script>

<Prompt
  title="{view.cards[card].name}: {among
    ? 'which one?'
    : taken === null
      ? ASKS[type]
      : `choose what to give for ${view.cards[taken].name}`}"
  stage="{taken} {among}"
>
  {#if tiles.length > 0}<Tiles label="Choose" cards={tiles} first onpick={(picked) => pick([picked])} />{/if}
  {#snippet buttons()}<OtherUses {card} />{/snippet}
</Prompt>
