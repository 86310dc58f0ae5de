<script lang="ts">
  import { DAYS_KEPT_AFTER_DELETION } from '@shared/library/limits';
  import { attempt } from '../app/ipc';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { onemptied }: { onemptied: () => void } = $props();
  let asking = $state(false);

  async function empty(): Promise<void> {
    asking = false;
    await attempt('library.emptyBin', null);
    onemptied();
  }
</script>

<span class="soft">{t('library.bin.kept', { days: DAYS_KEPT_AFTER_DELETION })}</span>
<Button size="small" look="danger" onclick={() => (asking = true)}>{t('library.bin.removeAll')}</Button>

{#if asking}
  <Dialog title={t('library.bin.question')} onclose={() => (asking = false)}>
    <p>{t('library.bin.warning')}</p>
    {#snippet footer()}
      <Button data-autofocus onclick={() => (asking = false)}>{t('library.bin.keep')}</Button>
      <Button look="danger" onclick={empty}>{t('library.bin.remove')}</Button>
    {/snippet}
  </Dialog>
{/if}
