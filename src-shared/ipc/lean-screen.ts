// A digital game's cards are most of each screen and never change, so a phone gets them only with its admission.
import type { DigitalScreen } from '../digital/screen';
import type { GameScreen } from './phone-messages';

function withCards(screen: DigitalScreen, deck: unknown, cards: unknown): GameScreen {
  return { mode: 'digital', screen: { ...screen, deck, view: { ...screen.view, cards } } as DigitalScreen };
}

export function lean(shown: GameScreen): GameScreen {
  return shown.mode === 'digital' ? withCards(shown.screen, null, null) : shown;
}

export function whole(shown: GameScreen, admitted: GameScreen): GameScreen {
  return shown.mode === 'digital' && admitted.mode === 'digital'
    ? withCards(shown.screen, admitted.screen.deck, admitted.screen.view.cards)
    : shown;
}
