<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { say, t } from '../app/text';
  import { dismiss, toasts } from '../app/toasts.svelte';
  import Button from './Button.svelte';
  import Prose from './Prose.svelte';
  import RuleTag from './RuleTag.svelte';
</script>

<section class="stack" aria-label={t('common.messages')} aria-live="assertive">
  {#each toasts() as toast (toast)}
    <div class={['toast panel row', toast.tone]}>
      <p class="grow long-words"><Prose text={toast.message} /></p>
      {#if toast.rule}<RuleTag brief rule={toast.rule} />{/if}
      {#if toast.action}
        <Button
          size="small"
          onclick={() => {
            dismiss(toast);
            toast.action?.run();
          }}
        >
          {say(toast.action.label)}
        </Button>
      {/if}
      <Button look="quiet" size="small" icon={X} label={t('common.dismiss')} onclick={() => dismiss(toast)} />
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 70;
    top: 0.5rem;
    left: 50%;
    gap: 0.4rem;
    width: max-content;
    max-width: 46rem;
    translate: -50%;
  }
  .toast {
    gap: 0.7rem;
    padding: 0.35rem 0.35rem 0.35rem 1rem;
    border-color: var(--line-strong);
    background: var(--panel-raised);
    box-shadow: var(--shadow);
  }
  p {
    user-select: text;
  }
  .refusal {
    border-color: var(--warning);
    border-left-width: 0.3rem;
  }
  :global([data-small]) section {
    max-width: calc(100vw - 1rem);
  }
</style>
