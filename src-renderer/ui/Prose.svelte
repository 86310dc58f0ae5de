<!-- @component Text in which each ◇ is drawn as the mana sign, which the bundled fonts lack. -->
<script lang="ts">
  const { text }: { text: string } = $props();
  const parts = $derived(text.split(/(◇\d*)/));
</script>

<!-- prettier-ignore -->
<span>{#if parts.length === 1}{parts[0]}{:else}{#each parts as part, index (index)}{#if index % 2}<span class="mana"><span class="sign" role="img" aria-label="mana"></span>{part.slice(1)}</span>{:else}{part}{/if}{/each}{/if}</span>

<style>
  .mana {
    white-space: nowrap;
  }
  .sign {
    display: inline-block;
    width: 0.5em;
    height: 0.5em;
    margin: 0 0.17em 0.08em 0.1em;
    border: max(1px, 0.08em) solid;
    transform: scaleX(0.85) rotate(45deg);
  }
</style>
