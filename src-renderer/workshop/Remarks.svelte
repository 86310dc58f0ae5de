<!-- @component A deck file's problems, and then its warnings. -->
<script lang="ts">
  import type { Phrase } from '@shared/text/phrase';
  import type { FileProblem } from '@shared/workshop/file-problem';
  import Prose from '../ui/Prose.svelte';

  const { problems, warnings }: { problems: FileProblem[]; warnings: Phrase[] } = $props();
</script>

<ul>
  {#each problems as { message }, index (index)}<li class="problem"><Prose text={message} /></li>{/each}
  {#each warnings as warning, index (index)}<li><Prose text={warning} /></li>{/each}
</ul>

<style>
  li {
    margin-top: 0.5rem;
    padding-left: 0.7rem;
    border-left: 0.2rem dotted var(--line-strong);
    overflow-wrap: anywhere;
    user-select: text;
  }
  .problem {
    border-left: 0.2rem solid var(--warning);
  }
</style>
