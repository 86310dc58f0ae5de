// Most of a screen is as it was a move ago, so a socket carries one whole screen and then only changes.
import { applyChanges, changesBetween, type Change } from '../data/changes';
import type { GameScreen, ScreenChanges, ToPhone } from './phone-messages';

function screenIn(message: ToPhone): GameScreen | null {
  const holder = message.type === 'admission' ? message.admission : message;
  return 'screen' in holder ? ({ mode: holder.mode, screen: holder.screen } as GameScreen) : null;
}

/** A digital story's start moves on, or back with an undo. Unless the two start alike, every line would differ. */
function storyAlignment(before: GameScreen, after: GameScreen): Change[] {
  if (before.mode !== 'digital' || after.mode !== 'digital') return [];
  const [old, now] = [before.screen.story, after.screen.story];
  if (old.length === 0 || now.length === 0 || old[0].step === now[0].step) return [];
  const dropped = old.filter(({ step }) => step < now[0].step);
  const restored = now.filter(({ step }) => step < old[0].step);
  return [['screen.story', 0, dropped.length, restored]];
}

/** The host's end of one socket. Every text that it gives must be sent, in order. */
export function messageWriter(): (message: ToPhone) => string {
  let last: GameScreen | null = null;
  return (message) => {
    const whole = JSON.stringify(message);
    if (!screenIn(message)) return whole;
    const before = last;
    // The screen as the phone will have it: with no undefined fields, and sharing nothing with the game.
    const after = (last = screenIn(JSON.parse(whole) as ToPhone));
    if (message.type !== 'screen' || !before || !after) return whole;
    const alignment = storyAlignment(before, after);
    const changes = [...alignment, ...changesBetween(applyChanges(before, alignment), after)];
    return JSON.stringify({ type: 'changes', changes } satisfies ScreenChanges);
  };
}

/** The phone's end, which makes screens whole again. It can go on to a new socket, whose first screen is whole. */
export function messageReader(): (text: string) => ToPhone {
  let last: GameScreen | null = null;
  return (text) => {
    const message = JSON.parse(text) as ToPhone | ScreenChanges;
    if (message.type !== 'changes') {
      last = screenIn(message) ?? last;
      return message;
    }
    if (!last) throw new Error('Changes came before any screen.');
    last = applyChanges(last, message.changes);
    return { type: 'screen', ...last };
  };
}
