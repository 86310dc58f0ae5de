<script lang="ts">
  import { t } from '../../app/text';
  import Amount from '../controls/Amount.svelte';
  import Options from '../controls/Options.svelte';
  import Answer from './Answer.svelte';
  import { verdictOn } from './verdict.svelte';

  const attack = $state({ power: 2, held: 0, added: 0, factor: 1 });
  const ward = $state({ strength: 2, held: 0 });
  let defense = $state<'none' | 'other' | 'same'>('none');

  const verdict = verdictOn(() => ({
    type: 'attack',
    ...attack,
    ward: defense === 'none' ? null : { ...ward, sameColor: defense === 'same' },
  }));
</script>

<Answer
  text={verdict.current ? t('referee.attack.verdict', { ...verdict.current, defense }) : ''}
  rules={['R13', 'R14', 'R15']}
/>
<h3 class="caption">{t('referee.attack.attack')}</h3>
<div class="row">
  <Amount label={t('cards.attack.amount')} bind:value={attack.power} />
  <Amount label={t('referee.attack.held')} bind:value={attack.held} />
</div>
<div class="row">
  <Amount label={t('cards.amplify.amount')} bind:value={attack.added} />
  <Amount label={t('cards.echo.amount')} min={1} bind:value={attack.factor} />
</div>
<h3 class="caption">{t('referee.attack.theDefense')}</h3>
<Options name="referee.attack.defense" values={['none', 'other', 'same']} bind:value={defense} />
{#if defense === 'other'}
  <div class="row">
    <Amount label={t('cards.ward.amount')} bind:value={ward.strength} />
    <Amount label={t('referee.attack.wardHeld')} bind:value={ward.held} />
  </div>
{/if}
