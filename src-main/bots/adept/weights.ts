/** What a rule-based bot cares about, in points. A complete set is worth 100. */
export const ADEPT_WEIGHTS = {
  // Colors
  /** A set that lacks a card is worth this share of one that lacks a card fewer. */
  decay: 0.42,
  spareCard: 3,
  wild: 55,
  /** A card that completes a set with the help of a spare wild. */
  wildSet: 45,
  /** A card that lets a wild leave a complete set. */
  freedWild: 35,
  /** A card on the shortest way to the win, divided by the cards still needed. */
  race: 60,
  /** The card that would win for a rival. */
  lethal: 250,
  /** How far cards within reach count as if they were collected. */
  reach: 0.6,
  /** Each step of a set that can be finished in this turn. */
  finish: 30,
  /** A rival's loss against one's own gain: this, plus `rivalShared` divided among the rivals. */
  rival: 0.15,
  rivalShared: 0.6,

  // Capturing
  lay: 0.8,
  layBase: 6,
  /** The share of a rival's gain that laying a loose card puts at risk. */
  exposure: 0.25,
  /** The share of a loose card's own worth that is at risk. */
  looseRisk: 0.15,
  /** A first loose card to trade with a Swap in the hand. */
  swapFodder: 12,
  zone: 8,

  // Mana
  manaNeeded: 5,
  manaBuffer: 2.5,
  manaSpare: 0.7,
  /** Mana kept against attacks. */
  buffer: 5,
  /** Mana that lets a color be captured in this turn, as a share of that capture. */
  enable: 0.6,
  spend: 0.8,

  // Attacks
  loot: 1,
  drain: 0.6,
  /** Each ◇ that a defender must pay in colors, loose or from sets. */
  plunder: 6,
  plunderSets: 14,
  /** The chance of a ward in the defender's hand. */
  hiddenWard: 0.2,
  extraPlay: 5,

  // Wards
  shield: 0.25,
  shieldSet: 8,
  wardBase: 4,
  spendWard: 3,
  dispel: 0.4,
  summon: 0.85,
  summonLate: 0.6,
  summonDenial: 0.3,
  unaffordable: 0.6,
  resurrect: 0.7,

  // What a card is worth for staying in the hand
  keepColor: 0.5,
  keepDenial: 0.4,
  keepMana: 2,
  keepAttack: 6,
  keepEnhancement: 4,
  keepWard: 5,
  keepSteal: 40,
  keepSwap: 25,
  keepUsurp: 90,
  keepSummon: 30,
  keepResurrection: 6,
  keepDispel: 3,
  keepDraw: 25,
  /** Each further copy of a kept card is worth this share of the one before. */
  keepCopies: 0.7,
  /** Each further card drawn for ending the turn with none. */
  emptyHand: 9,
  /** Playing a card that would otherwise go over the hand limit. */
  overflow: 6,
  /** Playing any card at all: a turn's plays are lost if they are not used. */
  tempo: 1,
};

export type Weights = typeof ADEPT_WEIGHTS;
