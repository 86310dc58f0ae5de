<!-- @component While it is rendered, the page says that it is its owner's move: a golden frame, its title and a buzz. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../app/text';

  onMount(() => {
    const { title } = document;
    document.title = t('phones.yourMove', { title });
    // A browser allows it only once the page has been touched, and Safari not at all.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([70, 50, 70]);
    return () => (document.title = title);
  });
</script>

<div data-your-move></div>

<style>
  div {
    position: fixed;
    z-index: 60;
    inset: 0;
    box-shadow:
      inset 0 0 0 3px var(--gold),
      inset 0 0 14px 2px color-mix(in srgb, var(--gold-fill) 60%, transparent);
    pointer-events: none;
    animation: call 900ms ease-out;
  }
  @keyframes call {
    from {
      background: color-mix(in srgb, var(--gold-fill) 35%, transparent);
    }
  }
</style>
