<!-- @component A debt to another player, or mana that a card takes from the pool. -->
<script lang="ts">
  import type { TaskOf } from '@shared/play/digital/position';
  import { msg } from '@shared/text/phrase';
  import { useSession } from '../session.svelte';
  import PaymentPrompt from './PaymentPrompt.svelte';

  const { task }: { task: TaskOf<'pay'> } = $props();
  const session = useSession();
  const { seat, card, to, amount } = $derived(task);
  const title = $derived.by(() => {
    if (to === null) return msg('prompt.pay.toPile', { card: session.cardName(card), amount });
    const isAttacker = seat === session.screen.view.active;
    return msg(isAttacker ? 'prompt.pay.attackLost' : 'prompt.pay.owed', { who: session.nameOf(to), amount });
  });
</script>

<PaymentPrompt
  {title}
  verb={to === null ? 'discard' : 'pay'}
  moveWith={(cards) => ({ type: 'pay', cards })}
/>
