import { OFFICIAL_SET_SIZES } from '@shared/game/colors';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import type { Asking, Question, Verdict } from '@shared/play/companion/questions';
import { attempt } from '../../app/ipc';
import { sessionIfAny } from '../session.svelte';

/** The referee's answer, by the open game's rules if there is one, kept up to date. Call it while a component initializes. */
export function verdictOn<Asked extends Question>(
  question: () => Asked,
  /** Stands in for the table's number, as it does for a player with a handicap. */
  setsToWin?: () => number | undefined,
): { readonly current: Extract<Verdict, { type: Asked['type'] }> | undefined } {
  const session = sessionIfAny();
  let current = $state.raw<Verdict>();
  $effect(() => {
    const { rules = DEFAULT_RULES, setSizes = OFFICIAL_SET_SIZES } = session?.screen.table ?? {};
    const asking: Asking = {
      question: question(),
      rules: { ...rules, setsToWin: setsToWin?.() ?? rules.setsToWin },
      setSizes,
    };
    let isLatest = true;
    void attempt('companion.ask', asking).then((verdict) => isLatest && (current = verdict));
    return () => (isLatest = false);
  });
  return {
    get current() {
      return current as Extract<Verdict, { type: Asked['type'] }> | undefined;
    },
  };
}
