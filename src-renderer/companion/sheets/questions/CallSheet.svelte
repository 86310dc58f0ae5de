<!-- @component The end of the game, put to the players. -->
<script lang="ts">
  import type { Call } from '@shared/play/companion/offers';
  import { resultInWords } from '@shared/text/result-text';
  import { t } from '../../../app/text';
  import Notice from '../../../ui/Notice.svelte';
  import RuleTag from '../../../ui/RuleTag.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';

  const { calls, onclose }: { calls: Call[]; onclose: () => void } = $props();
  const session = useSession();
  const { names, table, debts } = $derived(session.screen);
  const RULES = { dusk: 'R21', win: 'O1', askTurn: 'O22' } as const;

  let declined = $state(0);
  const call = $derived(calls[Math.min(declined, calls.length - 1)]);

  const seat = $derived(call.type === 'dusk' ? undefined : call.seat);
  const text = $derived.by(() => {
    if (call.type === 'dusk')
      return t('referee.dusk.text', { runOuts: table.runOuts, result: resultInWords(call.result, names) });
    const { sets, bestSets, setsToWin: count } = table.seats[call.seat];
    return t(`referee.${call.type}.text`, {
      who: names[call.seat],
      count,
      movesWild: sets < Math.min(bestSets, count),
    });
  });
</script>

<Sheet
  {seat}
  title={t(`referee.${call.type}.title`, { who: seat === undefined ? '' : names[seat] })}
  {onclose}
>
  <p class="lead">{text} <RuleTag touch brief rule={RULES[call.type]} /></p>
  {#if debts.length > 0}<Notice message={t('referee.parked', { count: debts.length })} />{/if}
  {#snippet footer()}
    <Tap hotkey="n" onclick={() => (declined + 1 < calls.length ? declined++ : onclose())}>
      {t(`referee.${call.type}.no`)}
    </Tap>
    <Tap
      look="primary"
      hotkey="y"
      onclick={() => session.play(seat === undefined ? { type: 'dusk' } : { type: 'win', seat })}
    >
      {t(`referee.${call.type}.yes`)}
    </Tap>
  {/snippet}
</Sheet>
