<!-- @component On a phone: the taps that have not reached the host, and those that it then refused. Both outlast a reload. -->
<script lang="ts">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import { onMount } from 'svelte';
  import { dotted, msg } from '@shared/text/phrase';
  import { Draft } from '../app/drafts.svelte';
  import { t } from '../app/text';
  import Notice from '../ui/Notice.svelte';
  import Prose from '../ui/Prose.svelte';
  import Tap from './controls/Tap.svelte';
  import type { Unsent } from './outbox';
  import { useSession, type Session } from './session.svelte';

  const session = useSession();
  const kept = new Draft<{ unsent: readonly Unsent[]; notEntered: Session['notEntered'] }>(
    `taps in ${session.screen.gameId}`,
    { unsent: [], notEntered: [] },
  );

  onMount(() => {
    const { unsent, notEntered } = $state.snapshot(kept.value) as typeof kept.value;
    session.notEntered = notEntered;
    session.resume(unsent);
  });
  $effect(() => {
    kept.value = { unsent: session.unsent, notEntered: session.notEntered };
  });
</script>

<section aria-label={t('companion.unsent.title')} aria-live="polite">
  {#if session.isStalled}
    <p class="row">
      <CloudOff aria-hidden="true" />
      {#if session.unsent.length > 0}<span>
          <b>{t('companion.unsent.notYet')}</b>
          <Prose text={dotted(session.unsent.map(({ label }) => label))} />
        </span>{:else}<b>{t('companion.unsent.waiting')}</b>{/if}
    </p>
  {/if}
  {#each session.notEntered as tap (tap)}
    <div class="row">
      <Notice
        {...tap.why}
        message={msg('companion.unsent.refused', { tap: tap.label, why: tap.why.message })}
      />
      <Tap onclick={() => (session.notEntered = session.notEntered.filter((other) => other !== tap))}>
        {t('companion.unsent.dismiss')}
      </Tap>
    </div>
  {/each}
</section>

<style>
  section {
    max-height: 30vh;
    overflow-y: auto;
    background: var(--panel-raised);
  }
  .row {
    padding: 0.35rem 0.6rem;
    border-top: 1px solid var(--warning);
  }
  div {
    justify-content: space-between;
  }
  section :global(svg) {
    flex: none;
  }
  b {
    color: var(--warning);
  }
</style>
