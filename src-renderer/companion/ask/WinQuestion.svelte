<script lang="ts">
  import { OFFICIAL_SET_SIZES } from '@shared/game/colors';
  import { colorOrWildOf, COLORS_AND_WILD, type ColorOrWild } from '@shared/play/companion/faces';
  import { colorName } from '@shared/text/names';
  import { anyOf, list } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import { collectionOf } from '../cards';
  import ColorOrWildPad from '../controls/ColorOrWildPad.svelte';
  import Tap from '../controls/Tap.svelte';
  import { sessionIfAny } from '../session.svelte';
  import Answer from './Answer.svelte';
  import FromPlayer from './FromPlayer.svelte';
  import { verdictOn } from './verdict.svelte';

  const setSizes = sessionIfAny()?.screen.table.setSizes ?? OFFICIAL_SET_SIZES;
  const MOST_CARDS = 99;
  let cards = $state.raw<ColorOrWild[]>([]);
  /** Of the player whose cards these began as. */
  let setsToWin = $state<number>();
  const held = (colorOrWild: ColorOrWild): number => cards.filter((its) => its === colorOrWild).length;

  const colors = $derived(cards.filter((colorOrWild) => colorOrWild !== 'wild'));
  const verdict = verdictOn(
    () => ({ type: 'win', colors, wilds: held('wild') }),
    () => setsToWin,
  );
  const text = $derived.by(() => {
    if (cards.length === 0 || !verdict.current) return t('referee.win.prompt');
    const { wins, sets, cardsToWin, winningColors } = verdict.current;
    const has = { count: sets.length, sets: list(sets.map(colorName)) };
    if (wins) return t('referee.win.wins', has);
    if (winningColors.length === 0) return t('referee.win.needsMore', { ...has, cardsToWin });
    return t('referee.win.needsOne', { ...has, colors: anyOf(winningColors.map(colorName)) });
  });

  function noteOf(colorOrWild: ColorOrWild): string | undefined {
    const count = held(colorOrWild);
    if (count === 0) return undefined;
    return colorOrWild === 'wild'
      ? t('referee.win.wilds', { count })
      : t('entering.pad.has', { count, need: setSizes[colorOrWild] });
  }
</script>

<Answer {text} rules={['O1', 'R12']} />
<div data-repeats>
  <ColorOrWildPad
    label={t('referee.ask.addCard')}
    colorsAndWild={COLORS_AND_WILD}
    {noteOf}
    onpick={(colorOrWild) => (cards = [...cards, colorOrWild].slice(0, MOST_CARDS))}
  />
</div>
<div class="row">
  <Tap data-repeats onclick={() => (cards = cards.slice(0, -1))}>{t('referee.win.takeLast')}</Tap>
  <Tap look="quiet" onclick={() => ([cards, setsToWin] = [[], undefined])}>{t('referee.win.clear')}</Tap>
</div>
<FromPlayer
  onpick={(table, seat) => {
    cards = collectionOf(table, seat).flatMap(({ card }) => colorOrWildOf(card) ?? []);
    setsToWin = table.seats[seat].setsToWin;
  }}
/>
