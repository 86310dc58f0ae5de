<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { onMount, tick } from 'svelte';
  import { MAX_PLAYERS, MIN_PLAYERS } from '@shared/game/house-rules';
  import type { Handicap } from '@shared/play/handicap';
  import { MAX_NAME_SIZE } from '@shared/play/players';
  import { attempt } from '../../app/ipc';
  import { t } from '../../app/text';
  import Tap from '../controls/Tap.svelte';

  interface Props {
    names: string[];
    /** By seat, so they move with the names. */
    handicaps: (Handicap | null)[];
    onenter: () => void;
  }

  let { names = $bindable(), handicaps = $bindable(), onenter }: Props = $props();
  const id = $props.id();
  let list = $state<HTMLElement>();
  let known = $state.raw<string[]>([]);
  const seats = $derived([...names.keys()]);

  onMount(async () => (known = (await attempt('players.list', null))?.map(({ name }) => name) ?? []));

  /** `next` lists the seats as they were, in their new order. One past the end is a new player. */
  async function change(next: number[], focus: number): Promise<void> {
    handicaps = next.map((seat) => handicaps[seat] ?? null);
    names = next.map((seat) => names[seat] ?? '');
    await tick();
    list?.querySelectorAll('input')[Math.min(focus, next.length - 1)].focus();
  }

  function moveUp(seat: number): void {
    const above = (seat + names.length - 1) % names.length;
    void change(seats.with(seat, above).with(above, seat), above);
  }

  function goOn(event: KeyboardEvent, seat: number): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    if (seat === names.length - 1) onenter();
    else void change(seats, seat + 1);
  }
</script>

<ol class="stack" bind:this={list}>
  {#each seats as seat (seat)}
    {const number = $derived(seat + 1)}
    <li>
      <input
        dir="auto"
        aria-label={t('companionSetup.player', { number })}
        placeholder={t('companionSetup.player', { number })}
        maxlength={MAX_NAME_SIZE}
        spellcheck="false"
        list={id}
        bind:value={names[seat]}
        onkeydown={(event) => goOn(event, seat)}
      />
      <Tap
        look="quiet"
        icon={ArrowUp}
        label={t('companionSetup.earlier', { number })}
        onclick={() => moveUp(seat)}
      />
      <Tap
        look="quiet"
        icon={X}
        label={t('companionSetup.remove', { number })}
        disabled={names.length <= MIN_PLAYERS}
        onclick={() => change(seats.toSpliced(seat, 1), seat)}
      />
    </li>
  {/each}
</ol>
<datalist {id}>
  {#each known.filter((name) => !names.includes(name)) as name (name)}<option value={name}></option>{/each}
</datalist>
{#if names.length < MAX_PLAYERS}
  <Tap icon={Plus} onclick={() => change([...seats, names.length], names.length)}>
    {t('companionSetup.add')}
  </Tap>
{/if}

<style>
  ol {
    gap: 0.45rem;
  }
  li {
    display: flex;
    gap: 0.2rem;
  }
  input {
    flex: 1;
    font-size: var(--text-lg);
  }
</style>
