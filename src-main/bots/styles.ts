import type { Edition } from '@shared/game/house-rules';
import { BOT_STYLES, type BotStyle } from '@shared/play/players';
import { RuleBot } from './adept/rule-bot';
import { weightsFor, type Weights } from './adept/weights';

/** Makes the other styles bank their attack cards. Those are so few that a raider would not stand out otherwise. */
const PEACEABLE = { loot: 0.08, drain: 0.03, starve: 0.1, plunder: 0.15, plunderSets: 0.4, attackKeep: 0.3 };

/** Multipliers, so that a style survives when the weights are tuned again. */
const STYLES: Record<BotStyle, Partial<Weights>> = {
  raider: {
    layBase: 0.3,
    claimBase: 0.3,
    zoneTempo: 0.6,
    loot: 2,
    drain: 2,
    attackKeep: 0.1,
    boostKeep: 0.3,
    hiddenWard: 0.4,
    stealKeep: 1.5,
    swapKeep: 3,
    bankTrick: 0.4,
  },
  builder: {
    lay: 1.5,
    layBase: 4,
    claimBase: 4,
    claimKept: 4,
    zoneTempo: 4,
    manaNeeded: 2,
    contested: 0.3,
    claimContested: 0.3,
    looseBase: 0.3,
    ...PEACEABLE,
    take: 0.6,
    bankTrick: 0.4,
  },
  trickster: {
    take: 2,
    stealKeep: 0.3,
    swapKeep: 0.3,
    gift: 0.2,
    retaken: 0.3,
    unshieldBase: 2,
    revive: 2,
    freeSpell: 2,
    bankTrick: 12,
    ...PEACEABLE,
  },
};

/** The chance of winning that an Archmage with a style will give up, to make the move that its style likes best. */
export const INDULGENCE = 0.025;

function styled(weights: Weights, style: BotStyle): Weights {
  const scaled = Object.entries(weights).map(([key, weight]) => [
    key,
    weight * (STYLES[style][key as keyof Weights] ?? 1),
  ]);
  return Object.fromEntries(scaled) as Weights;
}

/** One rule bot for each style, and a plain one for none. */
export function inEveryStyle(weights: (edition: Edition) => Weights): (style?: BotStyle) => RuleBot {
  const plain = new RuleBot(weights);
  const bots = new Map(
    BOT_STYLES.map((style) => [style, new RuleBot((edition) => styled(weights(edition), style))]),
  );
  return (style) => (style && bots.get(style)) || plain;
}

export const adeptOf = inEveryStyle(weightsFor);
