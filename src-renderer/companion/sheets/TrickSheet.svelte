<!-- @component An action that needs a card on the table pointed at. -->
<script lang="ts" module>
  export type Trick = 'steal' | 'swap' | 'usurp' | 'resurrect' | 'dispel';
</script>

<script lang="ts">
  import type { Card, CardId } from '@shared/cards';
  import { colorName, type Color } from '@shared/colors';
  import type { Seat } from '@shared/table';
  import ColorSymbol from '../../cards/ColorSymbol.svelte';
  import RuleTag from '../../ui/RuleTag.svelte';
  import { collectionOf, distinct, HUE_KEYS, poolOf, wardsOf } from '../cards';
  import CardButton from '../controls/CardButton.svelte';
  import Owned from '../controls/Owned.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import Tap from '../controls/Tap.svelte';
  import { useSession } from '../session.svelte';

  const { seat, type, using }: { seat: Seat; type: Trick; using: Card | null } = $props();
  const session = useSession();
  const { table } = $derived(session.screen);
  /** The first half of a swap. */
  let taken = $state<CardId | null>(null);

  const WORDS: Record<Trick, [does: string, none: string]> = {
    steal: ['steals', 'No opponent has a color to steal.'],
    swap: ['swaps: takes which?', 'A swap needs a color on each side.'],
    usurp: ['takes a set', 'No opponent has a color to take.'],
    resurrect: ['resurrects', 'The pool is empty.'],
    dispel: ['removes a ward', 'No ward is set up.'],
  };

  const rows = $derived.by(() => {
    const isOwn = type === 'resurrect' || taken !== null;
    const owners = session.seats.filter((owner) => type === 'dispel' || (owner === seat) === isOwn);
    const cardsOf = type === 'resurrect' ? poolOf : type === 'dispel' ? wardsOf : collectionOf;
    return owners
      .map((owner) => ({ owner, cards: distinct(cardsOf(table, owner)) }))
      .filter(({ cards }) => cards.length > 0);
  });

  function guardOf(owner: Seat, color: Color | null): string | undefined {
    const standing = table.seats[owner].colors.find((held) => held.color === color);
    if (standing?.shielded && owner !== seat) return 'warded';
    return standing?.complete && standing.cards.length === standing.need ? 'in a set' : undefined;
  }

  function pick(card: CardId): void {
    if (type === 'swap' && taken === null) taken = card;
    else if (taken !== null) void session.enter({ type: 'swap', seat, using, give: card, take: taken });
    else if (type !== 'swap' && type !== 'usurp') void session.enter({ type, seat, using, take: card });
  }
</script>

<Sheet
  title="{session.name(seat)} {taken === null
    ? WORDS[type][0]
    : `gives which for ${table.cards[taken].name}?`}"
  width="54rem"
>
  {#each rows as { owner, cards } (owner)}
    <Owned owner={session.name(owner)}>
      {#if type === 'usurp'}
        {#each table.seats[owner].colors as { color, cards, need, complete } (color)}
          <Tap
            look={complete ? 'plain' : 'quiet'}
            data-key={HUE_KEYS[color]}
            onclick={() => session.enter({ type, seat, using, target: owner, color })}
          >
            <ColorSymbol {color} />{colorName(color)}
            {cards.length}/{need}
          </Tap>
        {/each}
      {:else}
        {#each cards as { id, ...lying } (id)}<CardButton
            {...lying}
            guard={guardOf(owner, lying.color)}
            onclick={() => pick(id)}
          />{/each}
      {/if}
    </Owned>
  {:else}
    <p class="lead">{WORDS[type][1]}</p>
  {/each}
  {#if session.isReferee && rows.some(({ owner, cards }) => type !== 'usurp' && cards.some( ({ color }) => guardOf(owner, color) ))}
    <p class="row soft">
      By this app’s rulings, complete sets and warded colors are safe.
      <RuleTag touch rule="R11" /><RuleTag touch rule="R16" />
    </p>
  {/if}
</Sheet>
