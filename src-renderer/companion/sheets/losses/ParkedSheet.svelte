<script lang="ts">
  import { t } from '../../../app/text';
  import Key from '../../controls/Key.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import { useSession } from '../../session.svelte';
  import { payeeOf } from '../../words';

  const session = useSession();
</script>

<Sheet title={t('entering.parked.title')}>
  <div class="keys" style:--columns="2">
    {#each session.offers.payments as { debt }, index (debt.id)}
      <Key
        text={t('entering.parked.owes', { who: session.names[debt.seat], amount: debt.amount })}
        note={t('entering.parked.to', { to: payeeOf(session.names, debt.to) })}
        hotkey={index < 9 ? String(index + 1) : undefined}
        onclick={() => session.prompt({ type: 'payment', debt: debt.id })}
      />
    {/each}
  </div>
</Sheet>
