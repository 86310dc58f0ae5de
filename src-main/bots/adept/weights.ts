import { EDITIONS, type Edition } from '@shared/game/house-rules';

/**
 * What a rule-based bot cares about, in points or as shares, under the first edition and the second. A complete set
 * counts 100. They are tuned by self-play (docs/bots.md), and only their balance means anything. Changing one changes
 * the games that a seed plays.
 */
const WEIGHTS = {
  // Colors
  /** A set that lacks a card is worth this share of one that lacks a card fewer. */
  decay: [0.72, 0.71],
  spareCard: [0.61, 0.57],
  wild: [82, 120],
  /** A card that completes a set with the help of a spare wild. */
  wildSet: [200, 90],
  /** A card that lets a wild leave a complete set. */
  freedWild: [200, 210],
  /** A card on the shortest way to the win, divided by the cards still needed. */
  race: [41, 68],
  /** The card that would win for a rival. */
  lethal: [1200, 2400],
  /** How far cards within reach count as if they were collected. */
  reach: [0.99, 0.95],
  /** Each card of a set that can be finished in this turn. */
  finish: [120, 170],
  /** A rival's loss against one's own gain: this, plus `rivalShared` divided among the rivals. */
  rival: [0.11, 0.058],
  rivalShared: [4.2, 4.6],

  // Capturing
  lay: [2.1, 2],
  /** A card that all but makes a set, and how much the cards within reach count toward that. */
  progress: [0, 130],
  progressNear: [0, 0.61],
  layBase: [11, 66],
  /** A capture that completes a set, or adds to one that this turn will complete. */
  layFinish: [12, 13],
  /** Each card of the color that rivals have collected, and so makes the set harder to finish. */
  contested: [26, 23],
  /** The share of a rival's gain that laying a loose card puts at risk. */
  exposure: [0.046, 0.041],
  /** The share of a loose card's own worth that is at risk. */
  looseRisk: [0.097, 0.09],
  /** Any loose card is a target, the more so for each rival. */
  looseBase: [22, 14],
  /** A card taken from a rival or the zone can be taken again: the share of that risk that counts. */
  retaken: [0.47, 0.61],
  /** A first loose card to trade with a Swap in the hand. */
  swapFodder: [2.3, 2.8],
  /** The share of a card's want that counts when a trick takes it. */
  take: [0.65, 1.1],
  /** A trick for a set that this turn can finish. */
  takeFinish: [33, 62],
  /** The share of a swapped-away card's want that is regretted, and of the rival's gain from it. */
  regret: [0.035, 0.034],
  gift: [2.4, 2.4],
  zone: [6.3, 9.2],
  /** In place of `tempo`, for a capture that takes a play and leaves the hand as it was. */
  zoneTempo: [230, 61],

  // Claims
  claimBase: [30, 37],
  /** The share of a card's want that counts when it is only claimed. */
  claimWant: [1, 1],
  claimContested: [10, 8.1],
  claimCost: [5, 5.9],
  /** The share of a rival's gain that a claim puts at risk: if the pool covers it, and if not. */
  claimRisk: [0.05, 0.046],
  claimUnpaid: [0.3, 0.27],
  /** Capturing a claim before it ends. */
  claimKept: [40, 59],
  /** How much an unveiled color's own want counts, and the share of the loss that is felt in one's own turn. */
  unveilOwn: [1, 0.65],
  unveilMyTurn: [0.5, 0.47],

  // Mana
  manaNeeded: [12, 17],
  manaBuffer: [18, 44],
  manaSpare: [2.5, 2.7],
  /** Mana kept against attacks. */
  buffer: [8.7, 13],
  /** Mana that lets a color be captured in this turn, as a share of that capture. */
  enable: [0.28, 0.27],
  spend: [1.8, 3.2],
  /** The share of mana that is overpaid, for want of change, that counts as spent. */
  waste: [0, 1],

  // Attacks
  loot: [4.8, 3.1],
  drain: [8.1, 9.4],
  /** How much more the seat nearest to winning is attacked. */
  leader: [16, 18],
  /** Each ◇ that a defender must pay in colors, loose or from sets. */
  plunder: [31, 32],
  plunderSets: [100, 100],
  /** The share of the want for a defender's loose cards, if they must give them all. */
  plunderWanted: [0.51, 0.53],
  /** The chance of a ward in the defender's hand. */
  hiddenWard: [0.47, 0.43],
  extraPlay: [18, 16],
  /** Each ◇ that a defender needed for their claims. */
  starve: [10, 7.8],

  // Wards
  shield: [0.43, 0.46],
  shieldSet: [60, 58],
  wardBase: [29, 88],
  spendWard: [7.8, 7.1],
  unshield: [0.32, 0.34],
  unshieldBase: [68, 67],
  summon: [0.58, 0.6],
  /** Summon fills the hand again, so it earns only this share of the bonus for shedding a card. */
  summonShed: [0.21, 0.3],
  /** A Summon for a set that this turn can finish. */
  summonFinish: [53, 64],
  summonLate: [0.43, 0.43],
  summonDenial: [0.026, 0.024],
  unaffordable: [0.66, 0.53],
  /** The same share for a card that brings another back from the pool. */
  reviveShed: [0, 1],
  reviveMana: [200, 150],
  /** Each gained play that the hand has a card for. */
  playGained: [250, 280],
  revive: [0.5, 0.66],
  freeSpell: [60, 37],
  /** How much a stopped card's harm counts, and the harm of any card at all. */
  stop: [1, 4.7],
  stopAny: [20, 140],
  /** For built cards, and not tuned: an unknown card in a hand, and a whole turn. */
  handCard: [150, 150],
  skippedTurn: [300, 300],

  // What a card is worth for staying in the hand
  keepColor: [0.1, 0.91],
  keepDenial: [0.026, 0.016],
  keepMana: [6.7, 7.1],
  /** Any color card: it cannot be replaced. */
  keepAnyColor: [2.9, 25],
  attackKeep: [330, 500],
  boostKeep: [38, 100],
  wardKeep: [190, 160],
  stealKeep: [170, 140],
  swapKeep: [15, 20],
  takeSetKeep: [840, 740],
  summonKeep: [32, 33],
  reviveKeep: [5.7, 5],
  hinderKeep: [3.4, 3.5],
  drawKeep: [180, 190],
  counterKeep: [200, 420],
  /** Each further copy of a kept card is worth this share of the one before. */
  keepCopies: [0.62, 0.55],
  /** Banking a card that brings colors ends its action for good, so it takes this much more persuasion. */
  bankTrick: [1.5, 1.9],
  /** How much more a trick is saved for each set in hand, as the winning moment nears. */
  keepLate: [0.12, 0.15],
  /** Each further card drawn for ending the turn with none. */
  emptyHand: [140, 240],
  /** Discarding a card earns only this share of the bonus for shedding it. */
  discardShed: [0.55, 0.44],
  /** The share of `tempo` that a discard earns. */
  discardTempo: [0.65, 0.54],
  /** Like `emptyHand`, for ending the turn with so few cards that the next can empty the hand. */
  nearlyEmpty: [220, 220],
  /** Playing a card that would otherwise go over the hand limit. */
  overflow: [29, 28],
  /** Playing any card at all: a turn's plays are lost if they are not used. */
  tempo: [230, 230],
};

export type Weights = Record<keyof typeof WEIGHTS, number>;

export function weightsFor(edition: Edition): Weights {
  const column = Math.min(1, EDITIONS.indexOf(edition));
  return Object.fromEntries(Object.entries(WEIGHTS).map(([key, values]) => [key, values[column]])) as Weights;
}
