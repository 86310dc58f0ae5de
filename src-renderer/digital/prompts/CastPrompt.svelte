<!-- @component An action card that is pointed at something: pick each of its targets, and it is played. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { CardId } from '@shared/game/cards';
  import type { MoveOf } from '@shared/play/digital/moves';
  import { targetsOf } from '@shared/game/effects';
  import type { Seat } from '@shared/play/table';
  import { msg } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import { targetInWords } from '../../game/words';
  import { distinct, setWith } from '../../board/board-view';
  import { offerPicks, useSession } from '../session.svelte';
  import Opponents from './Opponents.svelte';
  import OtherUses from './OtherUses.svelte';
  import Prompt from './Prompt.svelte';
  import Tiles from './Tiles.svelte';

  const { card }: { card: CardId } = $props();
  const session = useSession();
  const view = $derived(session.screen.view);
  const targets = $derived(targetsOf(view.cards[card].effect));

  let chosen = $state.raw<CardId[]>([]);
  /** A stack that held both real and wild cards, to choose between. */
  let among = $state.raw<CardId[] | null>(null);

  const casts = $derived(session.movesOf('cast', card));
  /** The opponents to choose among. None if picking a card of theirs will say who is meant. */
  const opponents = $derived(
    targets.some(({ whose, what }) => whose === 'opponent' && what !== 'pool')
      ? []
      : [...new Set(casts.flatMap((move) => move.target ?? []))],
  );
  let opponent = $state<Seat | null>(null);
  const asksWhom = $derived(opponents.length > 0 && opponent === null);

  const target = $derived(asksWhom ? undefined : targets.at(chosen.length));
  /** Any card of theirs can be traded for any of yours, though long collections do not list every pair. */
  const options = $derived(
    casts
      .filter((move) => (opponent ?? move.target) === move.target)
      .map((move) => ({ ...move, picks: [...chosen, ...move.picks.slice(chosen.length)] })),
  );

  function cardsFor({ picks }: MoveOf<'cast'>): CardId[] {
    if (!target) return [];
    return target.what === 'set' ? setWith(view, picks[chosen.length]) : [picks[chosen.length]];
  }

  const lit = $derived([...new Set(options.flatMap(cardsFor))]);
  const tiles = $derived(
    among ?? (target?.whose === 'you' || target?.what === 'pool' ? distinct(view, lit) : []),
  );

  function pick(cards: CardId[]): void {
    const choices = target?.what === 'set' ? cards.slice(0, 1) : distinct(view, cards);
    among = choices.length > 1 ? choices : null;
    const move = options.find((option) => cardsFor(option).includes(choices[0]));
    if (among || !move) return;
    if (chosen.length + 1 === targets.length) return void session.play(move);
    opponent = move.target;
    chosen = move.picks.slice(0, chosen.length + 1);
  }

  function aim(seat: Seat): void {
    opponent = seat;
    if (targets.length === 0) void session.play(options[0]);
  }

  onMount(() => {
    const { seat, onto = [] } = session.selection ?? {};
    if (seat !== undefined && opponents.includes(seat)) aim(seat);
    else if (opponents.length === 1 && targets.length > 0) aim(opponents[0]);
    else pick(onto.filter((id) => lit.includes(id)));
  });
  offerPicks(() => ({
    cards: lit,
    chosen: [card, ...chosen],
    pickCards: pick,
    seats: asksWhom ? opponents : [],
    pickSeat: aim,
  }));

  const title = $derived.by(() => {
    const name = session.cardName(card);
    if (!target) return msg('prompt.choose.opponent', { card: name });
    if (among) return msg('prompt.choose.which', { card: name });
    const facts = { card: name, target: targetInWords(target) };
    const last = chosen.at(-1);
    return target.does === 'give' && last !== undefined
      ? msg('prompt.choose.inExchange', { ...facts, taken: session.cardName(last) })
      : msg('prompt.choose.target', facts);
  });
</script>

<Prompt {title} stage="{chosen} {among} {opponent}">
  {#if asksWhom}<Opponents seats={opponents} onpick={aim} />{/if}
  {#if tiles.length > 0}
    <Tiles label={t('prompt.choose.label')} cards={tiles} onpick={(picked) => pick([picked])} />
  {/if}
  {#snippet buttons()}<OtherUses {card} />{/snippet}
</Prompt>
