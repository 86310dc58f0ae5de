<!-- @component Corrects whose turn it is and how far it has got. -->
<script lang="ts">
  import { t } from '../../../app/text';
  import Amount from '../../controls/Amount.svelte';
  import Key from '../../controls/Key.svelte';
  import SeatPad from '../../controls/SeatPad.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';

  /** `opening`: a game under way is being joined. */
  const { opening }: { opening?: boolean } = $props();
  const session = useSession();
  const { active, plays, playsUsed, round, runOuts } = session.screen.table;
  const turn = $state({ active, playsUsed, round, runOuts });

  function correct(used: number): void {
    void session.play({ type: 'setTurn', ...turn, playsUsed: used, opening });
  }
</script>

<Sheet title={t('companionMenu.turn')}>
  <div class="part">
    <h3 class="caption">{t('companionMenu.turn.whose')}</h3>
    <SeatPad
      label={t('companionMenu.turn.whose')}
      seats={session.seats}
      chosen={[turn.active]}
      digits={false}
      onpick={(seat) => Object.assign(turn, { active: seat, playsUsed: seat === active ? playsUsed : 0 })}
    />
  </div>
  <div class="row">
    <Amount label={t('companionMenu.round')} min={1} max={9999} bind:value={turn.round} />
    <Amount label={t('companionMenu.turn.runOuts')} bind:value={turn.runOuts} />
  </div>
  <div class="part" role="group" aria-label={t('companionMenu.turn.playsUsed')}>
    <h3 class="caption">{t('companionMenu.turn.playsUsed')}</h3>
    <div class="keys" style:--columns={plays + 1}>
      {#each { length: plays + 1 }, used}
        <Key
          big
          text={String(used)}
          hotkey={String(used)}
          aria-pressed={used === turn.playsUsed}
          onclick={() => correct(used)}
        />
      {/each}
    </div>
  </div>
  {#snippet footer()}
    <Tap look="primary" key="Enter" data-autofocus onclick={() => correct(turn.playsUsed)}>
      {t('companionMenu.correctIt')}
    </Tap>
  {/snippet}
</Sheet>
