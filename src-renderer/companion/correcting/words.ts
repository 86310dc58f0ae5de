// The words for a correction's questions, and for what it changes.
import { isCollectable, type Card } from '@shared/game/cards';
import type { Difference, Misfit, Question, Turn } from '@shared/play/companion/draft';
import type { Place } from '@shared/play/companion/position';
import { resultInWords } from '@shared/text/result-text';
import { printInWords } from '@shared/text/story/taught-words';
import { cardInWords, colorName } from '@shared/text/names';
import { commas, list, msg, type Phrase } from '@shared/text/phrase';
import { payeeOf } from '../words';

type Names = readonly string[];

function placeInWords(names: Names, place: Place): Phrase {
  return msg(`story.place.${place.at}`, { who: 'seat' in place ? names[place.seat] : '' });
}

/** What the record has against an entry. */
export function misfitInWords(names: Names, misfit: Misfit): Phrase {
  if (misfit.type === 'card')
    return msg('correcting.misfit.card', {
      card: cardInWords(misfit.face),
      place: placeInWords(names, misfit.from),
    });
  const who = 'seat' in misfit ? names[misfit.seat] : '';
  return msg(`correcting.misfit.${misfit.type}`, {
    who,
    to: 'to' in misfit ? payeeOf(names, misfit.to) : '',
  });
}

export function answerInWords(
  names: Names,
  misfit: Misfit,
  { answer: { type }, face, debt }: Question['answers'][number],
): { text: Phrase; note?: Phrase } {
  if (misfit.type === 'repeat')
    return { text: msg(type === 'keep' ? 'correcting.answer.another' : 'correcting.answer.same') };
  const facts = {
    isAboutCard: misfit.type === 'card',
    missing: misfit.type === 'card' ? cardInWords(misfit.face) : '',
    card: face ? cardInWords(face) : '',
    who: debt ? names[debt.seat] : '',
    to: debt ? payeeOf(names, debt.to) : '',
  };
  const hasNote = type === 'instead' || type === 'without' || type === 'keep';
  return {
    text: msg(`correcting.answer.${type}`, facts),
    note: hasNote ? msg(`correcting.answerNote.${type}`, facts) : undefined,
  };
}

function cardsChanged(gained: Card[], lost: Card[]): Phrase {
  // A color whose values change is both lost and gained, so its values tell the two apart.
  const isRepriced = lost.some(({ name }) =>
    gained.some((card) => card.name === name && isCollectable(card)),
  );
  const named = (card: Card): Phrase =>
    isRepriced
      ? msg('correcting.change.repriced', { card: cardInWords(card), print: printInWords(card) })
      : cardInWords(card);
  return commas([
    lost.length > 0 && msg('correcting.change.loses', { cards: list(lost.map(named)) }),
    gained.length > 0 && msg('correcting.change.gains', { cards: list(gained.map(named)) }),
  ]);
}

function placeHeading(names: Names, place: Place): Phrase {
  if (place.at !== 'collection') return place.at === 'zone' ? msg('common.zone') : placeInWords(names, place);
  return msg('correcting.what.set', { who: names[place.seat], color: colorName(place.color) });
}

/** A heading, and what becomes of it. */
export function differenceInWords(names: Names, it: Difference): [what: Phrase, change: Phrase] {
  const turn = (its: Turn): Phrase => msg('correcting.change.turnState', { ...its, who: names[its.active] });
  switch (it.type) {
    case 'cards':
      return [placeHeading(names, it.place), cardsChanged(it.gained, it.lost)];
    case 'tallied':
      return [msg('correcting.what.mana', { who: names[it.seat] }), msg('correcting.change.mana', it)];
    case 'debt': {
      const { seat, to, amount } = it.debt;
      return [
        names[seat],
        msg('correcting.change.debt', { isOpen: it.isOpen, to: payeeOf(names, to), amount }),
      ];
    }
    case 'turn':
      return [
        msg('correcting.what.turn'),
        msg('correcting.change.turn', { now: turn(it.now), was: turn(it.was) }),
      ];
    case 'runOuts':
      return [msg('correcting.what.pile'), msg('correcting.change.runOuts', it)];
    case 'out':
      return [names[it.seat], msg('correcting.change.out', it)];
    case 'skips':
      return [names[it.seat], msg('correcting.change.skips', it)];
    case 'level':
      return [msg('correcting.what.level'), msg(`companion.level.${it.level}`)];
    case 'order':
      return [msg('correcting.what.seats'), list(it.order.map((seat) => names[seat]))];
    case 'result':
      return [
        msg('correcting.what.result'),
        it.result ? resultInWords(it.result, names) : msg('correcting.change.notOver'),
      ];
  }
}
