<!-- @component The sheet that was asked for or, failing that, whatever the game is waiting on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Call } from '@shared/play/companion/offers';
  import ReviewSheet from './correcting/ReviewSheet.svelte';
  import PromptSheet from './PromptSheet.svelte';
  import { useSession } from './session.svelte';
  import CallSheet from './sheets/questions/CallSheet.svelte';
  import InitiativeSheet from './sheets/questions/InitiativeSheet.svelte';
  import ObjectionSheet from './sheets/questions/ObjectionSheet.svelte';
  import PaymentSheet from './sheets/losses/PaymentSheet.svelte';
  import ResultSheet from './sheets/questions/ResultSheet.svelte';

  const session = useSession();
  const { table, contenders, holding, draft } = $derived(session.screen);
  const { payments, calls, forEveryone } = $derived(session.offers);

  /** A payer's sheet stays on their phone until it is settled or closed there, even if the host parks the payment. */
  let shown: number | undefined;
  const open = $derived(payments.filter(({ debt }) => !session.isAside(debt)));
  const payment = $derived(open.find(({ debt }) => debt.id === shown) ?? open.find(({ isDue }) => isDue));
  $effect(() => {
    shown = session.guest && !draft ? payment?.debt.id : undefined;
  });

  /** The calls and results that have been closed. Each comes up again only if it ends and then arises anew. */
  let dismissed = $state.raw<string[]>([]);
  const fresh = $derived(
    calls.filter((call) => call.isDue && !session.isStalled && !dismissed.includes(keyOf(call))),
  );

  function keyOf(call: Call): string {
    return call.type === 'askTurn' ? `holding ${call.seat}` : `${call.type} ${table.round} ${table.active}`;
  }

  $effect(() => {
    const standing = [
      ...calls.map(keyOf),
      ...holding.map((seat) => `holding ${seat}`),
      table.result && 'result',
    ];
    dismissed = untrack(() => dismissed).filter((key) => standing.includes(key));
  });
</script>

{#if session.sheet}
  {#each [session.sheet] as sheet (sheet)}
    {#if 'prompt' in sheet}<PromptSheet prompt={sheet.prompt} />
    {:else}<sheet.component {...sheet.props} />{/if}
  {/each}
{:else if draft?.review}
  <ReviewSheet {draft} review={draft.review} />
{:else if payment && (payment.isDue || !draft)}
  {#key `${payment.debt.id} ${payment.debt.cause}`}<PaymentSheet {payment} />{/key}
{:else if contenders && forEveryone && !session.guest && draft?.does !== 'insert'}
  {#key `${session.screen.revision} ${draft?.version}`}<InitiativeSheet {contenders} />{/key}
{:else if fresh.length > 0}
  <CallSheet calls={fresh} onclose={() => (dismissed = [...dismissed, ...fresh.map(keyOf)])} />
{:else if table.result && !draft && !dismissed.includes('result')}
  <ResultSheet result={table.result} onclose={() => (dismissed = ['result'])} />
{/if}

{#if session.pending}
  {#each [session.pending] as pending (pending)}<ObjectionSheet {...pending} />{/each}
{/if}
