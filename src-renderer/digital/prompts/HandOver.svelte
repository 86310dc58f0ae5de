<!-- @component Stands where the hand will be. The hand is not sent until this is dismissed. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { isCataclysm } from '@shared/game/cards';
  import type { Seat } from '@shared/play/table';
  import { msg } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import CardBack from '../../cards/CardBack.svelte';
  import Button from '../../ui/Button.svelte';
  import { useSession } from '../session.svelte';

  const { seat }: { seat: Seat } = $props();
  const session = useSession();
  const who = $derived(session.nameOf(seat));
  const { view } = $derived(session.screen);
  const reason = $derived.by(() => {
    const task = view.tasks.at(-1);
    if (task?.type === 'defend')
      return msg('prompt.handOver.defend', { who, attacker: session.nameOf(view.active) });
    if (task?.type === 'pay' && task.to !== null)
      return msg('prompt.handOver.pay', { who, to: session.nameOf(task.to) });
    if (!task || !('card' in task) || task.card === null) return msg('prompt.handOver.turn', { who });
    const card = session.cardName(task.card);
    const isOwn = task.seat === view.active && !isCataclysm(view.cards[task.card]);
    return msg(isOwn ? 'prompt.handOver.finish' : 'prompt.handOver.answer', { who, card });
  });
  let section: HTMLElement;

  // The section takes the focus and not its button, so that a second Enter from the last player shows nothing.
  $effect(() => section.focus());
</script>

<section class="panel row" aria-label={t('prompt.handOver.label')} tabindex="-1" bind:this={section}>
  <span class="fan"><CardBack /><CardBack /><CardBack /></span>
  <div class="stack">
    <h2 class="gold long-words">{t('prompt.handOver.title', { who })}</h2>
    <p class="soft">{t('prompt.handOver.lookAway', { reason })}</p>
    <Button look="primary" size="touch" icon={Eye} key="V" onclick={() => session.takeSeat(seat)}>
      {t('prompt.handOver.show')}
    </Button>
  </div>
</section>

<style>
  section {
    gap: 3rem;
    justify-content: center;
    height: 100%;
    padding: 0 2rem;
    border-color: var(--gold);
  }
  div {
    justify-items: start;
  }
  h2 {
    font-size: var(--text-xl);
  }
  .fan {
    --card-width: 5.2rem;
    display: flex;
  }
  .fan :global(:first-child:is(svg)) {
    margin-right: -3rem;
    rotate: -12deg;
  }
  .fan :global(:last-child:is(svg)) {
    margin-left: -3rem;
    rotate: 12deg;
  }
</style>
