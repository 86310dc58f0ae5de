<!-- @component A number of mana in one tap, or any other by typing it. -->
<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import { DECK_LIMITS } from '@shared/cards';
  import Key from './Key.svelte';
  import Tap from './Tap.svelte';

  interface Props {
    label: string;
    onpick: (amount: number) => void;
    /** The amounts with a key of their own. */
    amounts?: number[];
    min?: number;
    max?: number;
  }

  const {
    label,
    onpick,
    min = 0,
    max = DECK_LIMITS.number,
    amounts = Array.from({ length: 10 }, (_, index) => min + index),
  }: Props = $props();
  let other = $state<number | null>(null);

  function pickOther(event: SubmitEvent): void {
    event.preventDefault();
    if (other !== null) onpick(other);
    other = null;
  }
</script>

<div class="keys" style:--columns="6" role="group" aria-label={label}>
  <div class="keys amounts" style:--columns="5">
    {#each amounts as amount (amount)}
      <Key
        big
        text="◇{amount}"
        aria-label="{amount} mana"
        hotkey={amount < 10 ? String(amount) : undefined}
        onclick={() => onpick(amount)}
      />
    {/each}
  </div>
  <form onsubmit={pickOther}>
    <input
      type="number"
      required
      {min}
      {max}
      placeholder="Other"
      aria-label="Another amount"
      bind:value={other}
    />
    <Tap type="submit" icon={CornerDownLeft} label="Enter this amount" />
  </form>
</div>

<style>
  .amounts {
    grid-column: span 5;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }
  input {
    padding-inline: 0.2rem;
    border-radius: var(--radius);
    font-size: var(--text-lg);
    text-align: center;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
