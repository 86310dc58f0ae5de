<!-- @component Everything before a seat: asking to join, waiting for the host, and a table that has closed. -->
<script lang="ts">
  import { CODE_LENGTH, type Admission, type Admitted } from '@shared/ipc/phone-messages';
  import { MAX_NAME_SIZE } from '@shared/play/players';
  import { t } from '../app/text';
  import ArcaneCircle from '../ui/ArcaneCircle.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { client, hostStatus } from './bridge.svelte';
  import { keep, recall } from './kept';

  const { admission }: { admission: Exclude<Admission, Admitted> | null } = $props();
  /** The QR code puts the table's code here. */
  const scanned = (): string => location.hash.slice(1, CODE_LENGTH + 1);

  let name = $state(recall('name') ?? '');
  let code = $state(scanned());

  function join(event: SubmitEvent): void {
    event.preventDefault();
    client.join(code, name);
  }

  $effect(() => keep('name', name));
</script>

<svelte:window onhashchange={() => (code = scanned())} />

<main>
  <div class="circle"><ArcaneCircle /></div>
  <h1>Colōris Arcānum</h1>
  {#if !admission}
    <p class="soft">{t('phones.looking')}</p>
  {:else if admission.status === 'stranger'}
    <form class="stack" onsubmit={join}>
      <label class="stack">
        {t('phones.yourName')}
        <input
          autocomplete="nickname"
          enterkeyhint="go"
          dir="auto"
          maxlength={MAX_NAME_SIZE}
          required
          bind:value={name}
        />
      </label>
      <label class="stack">
        {t('phones.code')}
        <input
          class="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          maxlength={2 * CODE_LENGTH}
          required
          bind:value={code}
        />
      </label>
      {#if admission.problem}<Notice message={admission.problem} />{/if}
      <Button type="submit" look="primary" size="touch" disabled={!hostStatus.isOpen}>
        {t('phones.join')}
      </Button>
    </form>
  {:else if admission.status === 'waiting'}
    <h2>{t('phones.welcome', { name: admission.name })}</h2>
    <p class="soft">{t('phones.waiting')}</p>
  {:else}
    <h2>{t('phones.closed')}</h2>
    <p class="soft">{t('phones.comesBack')}</p>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
    align-items: center;
    height: 100%;
    padding: 0.4rem 1.2rem;
    overflow: auto;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* Margins center it, since Safari before 17.6 would push what overflows out of reach. */
  main::before,
  main::after {
    content: '';
    margin: auto;
  }
  main > * {
    flex: none;
    width: min(100%, 22rem);
  }
  .circle {
    width: 9rem;
    height: 9rem;
    opacity: 0.7;
  }
  h1 {
    color: var(--gold);
  }
  form,
  label {
    gap: 0.9rem;
    text-align: left;
  }
  label {
    gap: 0.2rem;
  }
  /* Safari zooms in on a field whose text is under 16 px. */
  input {
    min-height: 48px;
    font-size: max(18px, var(--text-lg));
  }
  .code {
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  @media (height < 480px) {
    .circle {
      display: none;
    }
  }
</style>
