<!-- @component The host's side of a table of phones: the way in, who is here, and who plays each seat. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { HostingStatus } from '@shared/ipc/phones';
  import { msg } from '@shared/text/phrase';
  import { attempt } from '../app/ipc';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Guests from './Guests.svelte';
  import NetworkHelp from './NetworkHelp.svelte';
  import { lookAgain } from './status.svelte';
  import QrCode from './QrCode.svelte';
  import Seats from './Seats.svelte';

  const { status, onclose }: { status: HostingStatus; onclose: () => void } = $props();
  const LOOK_MS = 3000;
  const PATIENCE_MS = 40_000;

  const { address, port, code, adapters, guests } = $derived(status);
  const problem = $derived.by(() => {
    if (!adapters.some((adapter) => adapter.address === address)) return msg('hosting.networkLeft');
    return address === '127.0.0.1' ? msg('hosting.unreachable') : null;
  });
  let needsHelp = $state(false);
  let isClosing = $state(false);

  function closeTable(): void {
    if (!isClosing && guests.some(({ admitted }) => admitted)) return void (isClosing = true);
    onclose();
    void attempt('phones.close', null);
  }

  onMount(() => {
    const looking = setInterval(lookAgain, LOOK_MS);
    const patience = setTimeout(() => (needsHelp ||= !status.reached && guests.length === 0), PATIENCE_MS);
    return () => {
      clearInterval(looking);
      clearTimeout(patience);
    };
  });
</script>

<Dialog title={t('hosting.title')} width="58rem" height="39rem" {onclose}>
  <div class="columns">
    <div class="way-in stack">
      <QrCode address="http://{address}:{port}/#{code}" />
      <p class="soft">{t('hosting.scan')}</p>
      <dl>
        <dt class="caption">{t('hosting.address')}</dt>
        <dd>{address}:{port}</dd>
        <dt class="caption">{t('hosting.code')}</dt>
        <dd class="code gold">{code}</dd>
      </dl>
    </div>
    <div class="people stack">
      {#if problem}<Notice message={problem} />{/if}
      <Guests {status} />
      <Seats {status} />
      <NetworkHelp {status} bind:open={needsHelp} />
    </div>
  </div>
  {#snippet footer()}
    <p class="soft note grow minor">{t(isClosing ? 'hosting.closing' : 'hosting.listening')}</p>
    <Button look={isClosing ? 'danger' : 'plain'} onclick={closeTable}>
      {t(isClosing ? 'hosting.reallyClose' : 'hosting.close')}
    </Button>
    <Button look="primary" onclick={onclose}>{t('hosting.back')}</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 18rem minmax(0, 1fr);
    gap: 1.8rem;
    align-items: start;
  }
  .way-in,
  .people {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }
  .way-in {
    position: sticky;
    top: 0;
  }
  .people {
    gap: 1.1rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.1rem 0.7rem;
    align-items: baseline;
  }
  dd {
    font-size: 1.3rem;
    font-weight: 700;
    user-select: text;
  }
  .code {
    font-size: 1.7rem;
    letter-spacing: 0.18em;
  }
  .note {
    align-self: center;
  }
</style>
