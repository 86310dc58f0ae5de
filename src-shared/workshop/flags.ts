// Dead and dominant cards. A card is flagged only if its whole 95% interval is past the line.
import type { Deck } from '../game/cards';
import { COLORS } from '../game/colors';
import { cardName, colorName } from '../text/names';
import { msg, type Phrase } from '../text/phrase';
import type { Share, Findings } from './lab-report';

/** Drawing a card may change a player's odds of winning by this factor: at four players, from 25% to 16% or 36%. */
const MOST_ODDS = 1.7;
const LEAST_PLAYED = 0.15;
/** A color's part in wins, against the mean of the deck's colors. */
const COLOR_LINES = { dead: 0.25, dominant: 2 };

/** Put into words, this shape is the command line's JSON: add to it, but never rename or remove. */
export interface Flag {
  verdict: 'dead' | 'dominant';
  /** Of the card or the color. */
  name: Phrase;
  share: Share;
  text: Phrase;
}

function withOdds(chance: number, factor: number): number {
  return (factor * chance) / (factor * chance + 1 - chance);
}

function percent(part: number): number {
  return Number((100 * part).toFixed(1));
}

function flag(
  verdict: Flag['verdict'],
  why: 'drawn' | 'played' | 'color',
  name: Phrase,
  share: Share,
  usual = 0,
): Flag {
  const [rate, low, high] = [share.rate, share.low, share.high].map(percent);
  const figure = msg('lab.flag.figure', { rate, low, high });
  const text = msg(`lab.flag.${why}`, { name, verdict, figure, usual: percent(usual) });
  return { verdict, name, share, text };
}

function cardFlags({ cards, evenShare }: Findings): Flag[] {
  return cards.flatMap((card) => {
    const { drawn, playedForAction: played } = card;
    if (drawn && evenShare > 0 && drawn.low > withOdds(evenShare, MOST_ODDS))
      return flag('dominant', 'drawn', cardName(card), drawn, evenShare);
    if (played && played.high < LEAST_PLAYED) return flag('dead', 'played', cardName(card), played);
    const loses = drawn && drawn.high < withOdds(evenShare, 1 / MOST_ODDS);
    return loses ? flag('dead', 'drawn', cardName(card), drawn, evenShare) : [];
  });
}

function colorFlags({ colors }: Findings, { cards }: Deck): Flag[] {
  const shares = COLORS.flatMap((color) => {
    const share = colors[color];
    const isInDeck = cards.some(({ effect }) => effect.type === 'color' && effect.color === color);
    return share && isInDeck ? { name: colorName(color), share } : [];
  });
  const usual = shares.reduce((sum, { share }) => sum + share.rate, 0) / shares.length;
  return shares.flatMap(({ name, share }) => {
    if (share.low > COLOR_LINES.dominant * usual) return flag('dominant', 'color', name, share, usual);
    return share.high < COLOR_LINES.dead * usual ? flag('dead', 'color', name, share, usual) : [];
  });
}

/** The dominant ones first. */
export function flagsOf(findings: Findings, deck: Deck): Flag[] {
  return [...colorFlags(findings, deck), ...cardFlags(findings)].sort((a, b) =>
    b.verdict.localeCompare(a.verdict),
  );
}
