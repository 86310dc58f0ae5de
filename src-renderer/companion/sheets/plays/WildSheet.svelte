<script lang="ts">
  import { colorsOf } from '@shared/game/cards';
  import type { Color } from '@shared/game/colors';
  import type { Seat } from '@shared/play/table';
  import { t } from '../../../app/text';
  import { collectionOf, distinct } from '../../cards';
  import CardButton from '../../controls/CardButton.svelte';
  import ColorOrWildPad from '../../controls/ColorOrWildPad.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import { useSession } from '../../session.svelte';

  /** `from` is the color whose wild was tapped. */
  const { seat, from }: { seat: Seat; from?: Color } = $props();
  const session = useSession();
  const { table } = $derived(session.screen);
  const wilds = $derived(
    distinct(collectionOf(table, seat).filter(({ card }) => card.effect.type === 'wild')),
  );
  let card = $derived((wilds.find(({ color }) => color === from) ?? wilds.at(0))?.id);

  function noteOf(color: Color): string {
    const held = table.seats[seat].colors.find((standing) => standing.color === color);
    return t('entering.pad.has', { count: held?.cards.length ?? 0, need: table.setSizes[color] });
  }
</script>

<Sheet {seat} title={t('entering.wild.title', { who: session.names[seat] })} width="44rem">
  {#if card === undefined}
    <p class="lead">{t('entering.wild.none', { who: session.names[seat] })}</p>
  {:else}
    {const moved = $derived(card)}
    <div class="row" role="group" aria-label={t('entering.wild.which')}>
      {#each wilds as { id, ...placed } (id)}
        <CardButton {...placed} chosen={id === card} onclick={() => (card = id)} />
      {/each}
    </div>
    <ColorOrWildPad
      label={t('entering.wild.to')}
      colorsAndWild={colorsOf(table.cards[moved])}
      {noteOf}
      onpick={(color) => session.play({ type: 'moveWild', seat, card: moved, color })}
    />
  {/if}
</Sheet>
