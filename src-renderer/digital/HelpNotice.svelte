<!-- @component Before a player's first hint or undo in a game that counts. -->
<script lang="ts">
  import type { HelpKind } from '@shared/play/digital/screen';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useSession } from './session.svelte';

  const { help }: { help: HelpKind } = $props();
  const session = useSession();
  const decline = (): null => (session.helpAsked = null);
</script>

<Dialog title={t('digital.help.title')} onclose={decline}>
  <p>{t('digital.help.cost')}</p>
  {#snippet footer()}
    <Button onclick={decline}>{t('digital.help.decline')}</Button>
    <Button look="primary" data-autofocus onclick={() => session.acceptHelp()}>
      {t(`digital.help.${help}`)}
    </Button>
  {/snippet}
</Dialog>
