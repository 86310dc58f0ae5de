import { faceOf, type AnyCard, type CardId, type Faces } from '../../game/cards';
import type { Seat } from '../../play/table';
import { cardInWords, cardName } from '../names';
import { list, type Message, type Phrase } from '../phrase';

/** What the numbers in an event stand for. */
export interface StoryNames {
  cards: Faces;
  names: readonly string[];
}

export function title(context: StoryNames, card: AnyCard): Phrase {
  return cardName(faceOf(context, card));
}

export function titles(context: StoryNames, cards: readonly AnyCard[]): Phrase {
  return list(cards.map((card) => title(context, card)));
}

export function valued(context: StoryNames, cards: readonly CardId[]): Phrase {
  return list(cards.map((card) => cardInWords(context.cards[card])));
}

/** A table may play a card without saying which it was. */
export function isNamed(context: StoryNames, card: AnyCard): boolean {
  return faceOf(context, card).name !== '';
}

export interface StoryLine {
  /** The step that it tells of; 0 is the deal. */
  step: number;
  text: Message;
  tone: 'turn' | 'quiet' | 'plain' | 'attack' | 'set' | 'cataclysm' | 'end';
  /** The seat that acted. */
  seat: Seat | null;
  /** The seats that it was done to. */
  affects: Seat[];
}

export type Told = [text: Message, tone?: StoryLine['tone'], affects?: Seat[]];
