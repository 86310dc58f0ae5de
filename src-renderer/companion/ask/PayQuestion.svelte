<script lang="ts">
  import { manaCard } from '@shared/play/companion/faces';
  import { mana } from '@shared/text/figures';
  import { list } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import { poolOf } from '../cards';
  import Amount from '../controls/Amount.svelte';
  import AmountPad from '../controls/AmountPad.svelte';
  import CardButton from '../controls/CardButton.svelte';
  import Answer from './Answer.svelte';
  import FromPlayer from './FromPlayer.svelte';
  import { verdictOn } from './verdict.svelte';

  const MOST_CARDS = 100;
  let owed = $state(3);
  let pool = $state.raw<number[]>([]);

  const verdict = verdictOn(() => ({ type: 'pay', owed, pool: pool.slice(0, MOST_CARDS) }));
  const text = $derived.by(() => {
    if (pool.length === 0 || !verdict.current) return t('referee.pay.prompt');
    const { cards, total } = verdict.current;
    if (total < owed) return t('referee.pay.short', { total, short: owed - total });
    const paid = cards.flatMap((index) => pool.at(index) ?? []).sort((a, b) => b - a);
    return t('referee.pay.verdict', { cards: list(paid.map(mana)), over: total - owed });
  });
</script>

<Answer {text} rules={['O17', 'R8']} />
<div class="row">
  <Amount label={t('referee.pay.owed')} min={1} bind:value={owed} />
  <FromPlayer onpick={(table, seat) => (pool = poolOf(table, seat).map(({ card }) => card.value))} />
</div>
<div data-repeats>
  <AmountPad label={t('referee.ask.addCard')} min={1} onpick={(value) => (pool = [...pool, value])} />
</div>
<div class="row" role="group" aria-label={t('referee.pay.cards')}>
  {#each pool as value, index (index)}
    <CardButton
      card={manaCard(value)}
      suggested={verdict.current?.cards.includes(index)}
      data-key={null}
      onclick={() => (pool = pool.toSpliced(index, 1))}
    />
  {/each}
</div>
