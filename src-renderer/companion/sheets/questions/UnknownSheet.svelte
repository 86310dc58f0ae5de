<!-- @component Asks for what a tally did not record, now that it matters. -->
<script lang="ts">
  import type { Card, CardId } from '@shared/game/cards';
  import type { CompanionMove } from '@shared/play/companion/moves';
  import type { Unknown } from '@shared/play/companion/screen';
  import { colorName } from '@shared/text/names';
  import { t } from '../../../app/text';
  import ColorSymbol from '../../../cards/ColorSymbol.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import { poolOf } from '../../cards';
  import AmountPad from '../../controls/AmountPad.svelte';
  import CardButton from '../../controls/CardButton.svelte';
  import PoolPad from '../../controls/PoolPad.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';

  const { unknown, onanswer }: { unknown: Unknown; onanswer: (move: CompanionMove | null) => void } =
    $props();
  const session = useSession();
  const { table } = session.screen;

  const onclose = (): void => onanswer(null);
  let gone = $state.raw<CardId[]>([]);
  let added = $state.raw<Card[]>([]);
</script>

{#if unknown.type === 'price'}
  {const { colorOrWild } = $derived(unknown)}
  {const color = $derived(colorName(colorOrWild))}
  <Sheet title={t('referee.price.title', { color })} width="44rem" {onclose}>
    <p class="lead"><ColorSymbol color={colorOrWild} /> {t('referee.price.ask', { color })}</p>
    <AmountPad
      label={t('entering.pad.cost')}
      onpick={(cost) => onanswer({ type: 'price', colorOrWild, cost, value: cost })}
    />
    <p class="soft">{t('referee.price.help')}</p>
  </Sheet>
{:else}
  {const { seat } = $derived(unknown)}
  {const kept = $derived(poolOf(table, seat).filter(({ id }) => !gone.includes(id)))}
  {const total = $derived(
    [...kept.map(({ card }) => card), ...added].reduce((sum, { value }) => sum + value, 0),
  )}
  <Sheet {seat} title={t('referee.pool.title', { who: session.names[seat] })} width="46rem" {onclose}>
    <p class="lead" role="status">
      <Prose text={t('referee.pool.totals', { tallied: table.seats[seat].poolTotal, total })} />
    </p>
    <div class="row pool" role="group" aria-label={t('referee.pool.cards')}>
      {#each kept as { id, card } (id)}
        <CardButton {card} data-key={null} onclick={() => (gone = [...gone, id])} />
      {/each}
      {#each added as card, index (index)}
        <CardButton {card} data-key={null} onclick={() => (added = added.toSpliced(index, 1))} />
      {/each}
      <span class="soft">
        {t(kept.length + added.length > 0 ? 'referee.pool.takeOut' : 'referee.pool.add')}
      </span>
    </div>
    <div class="part" data-repeats><PoolPad onpick={(card) => (added = [...added, card])} /></div>
    {#snippet footer()}
      <Tap
        look={total === table.seats[seat].poolTotal ? 'primary' : 'plain'}
        key="Enter"
        onclick={() => onanswer({ type: 'showPool', seat, kept: kept.map(({ id }) => id), added })}
      >
        {t('referee.pool.confirm')}
      </Tap>
    {/snippet}
  </Sheet>
{/if}

<style>
  .pool {
    min-height: 4rem;
  }
</style>
