<!-- @component Tells screen readers the whole of a text each time that it changes. Of text changed in place, Orca reads only the new letters. -->
<script lang="ts">
  import type { Phrase } from '@shared/text/phrase';
  import { aloud } from './aloud';

  const { text }: { text: Phrase } = $props();
  /** How long the text must stay the same, since it is briefly wrong while a preview is on its way. */
  const SETTLE_MS = 200;
  let settled = $state('');

  $effect(() => {
    const next = aloud(text);
    const timer = setTimeout(() => (settled = next), SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="for-readers" aria-live="polite" aria-relevant="additions">
  {#key settled}<p>{settled}</p>{/key}
</div>
