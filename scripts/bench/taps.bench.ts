// Enters whole games between Adept bots through the companion's real screens, and counts the taps.
import { cardsOf, costOf, isAction, isCataclysm, type Card } from '@shared/game/cards';
import { colorOrWildOf } from '@shared/play/companion/faces';
import type { OurCards } from '@shared/play/companion/our-cards';
import type { Level } from '@shared/play/companion/position';
import type { GameEvent } from '@shared/play/events';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import type { TablePosition } from '@shared/play/table';
import { playBotGame } from '../../src-main/bots/match';
import { profileNamed, saveProfile } from '../../src-main/games/companion/profiles';
import { startCompanionGame } from '../../src-main/games/companion/setup';
import { changePreferences } from '../../src-main/store/preferences';
import type { Store } from '../../src-main/store/store';
import type { Figure } from './figure';
import { NAMES, withApp, type RunningApp } from './running-app';
import { Hand } from './taps/hand';
import { RefereeEntry } from './taps/referee';
import { TallyEntry } from './taps/tally';

const TABLE_SIZES = [4, 3, 2, 5, 6];
const GAMES = Number(process.env.TAP_GAMES ?? TABLE_SIZES.length);
/** A card that changes nothing face up takes More and its name, or Cataclysm and its name. */
const TAPS_FOR_A_CARD = 2;
const MATERIALS = { cards: cardsOf(STANDARD_DECK), setSizes: STANDARD_DECK.setSizes, rules: DEFAULT_RULES };

const WAYS: { id: string; label: string; level: Level; learned: boolean; atMost: number }[] = [
  { id: 'tapsStandard', label: 'Referee, standard deck', level: 'referee', learned: false, atMost: 5 },
  { id: 'tapsLearned', label: 'Referee, learned profile', level: 'referee', learned: true, atMost: 5 },
  { id: 'tapsTally', label: 'Tally, colors only', level: 'tally', learned: true, atMost: 2 },
];

/** A table that has taught the companion cards like the standard deck's. */
function learnedCards(): OurCards {
  const faces = STANDARD_DECK.cards.map(({ copies, ...card }): Card => card);
  return {
    colors: Object.fromEntries(
      faces.flatMap((card) =>
        colorOrWildOf(card) ? [[colorOrWildOf(card), { cost: costOf(card), value: card.value }]] : [],
      ),
    ),
    mana: faces.filter(({ effect }) => effect.type === 'mana').map(({ value }) => value),
    actions: faces.filter((card) => isAction(card) || isCataclysm(card)),
    capturePlay: DEFAULT_RULES.capturePlay,
    discardPlay: DEFAULT_RULES.discardPlay,
  };
}

/** What the two must agree on at the end, or the taps were not of this game. */
function outcomeOf({ seats, result }: TablePosition, cards: readonly Card[], withPools: boolean): string {
  const holdings = seats.map(({ pool, collection }) => [
    withPools && pool.map((card) => cards[card].value).sort(),
    collection.map(({ card }) => colorOrWildOf(cards[card])).sort(),
  ]);
  return JSON.stringify([result?.winners, holdings]);
}

async function enterGames(
  { page }: RunningApp,
  level: Level,
  gameIds: string[],
): Promise<{ turns: number; unentered: number; taps: number }> {
  const sums = { turns: 0, unentered: 0, taps: 0 };
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const [seed, gameId] of gameIds.entries()) {
    await page.evaluate((hash) => history.replaceState(null, '', hash), `#Companion?gameId=${gameId}`);
    await page.reload();
    const hand = new Hand(page, gameId);
    await hand.panel(0).waitFor();
    await hand.look();
    const events: GameEvent[] = [];
    const { game } = playBotGame(
      MATERIALS,
      hand.screen.names.map(() => 'adept'),
      seed + 1,
      { events },
    );
    const entry = new (level === 'tally' ? TallyEntry : RefereeEntry)(hand, MATERIALS.cards, events);
    await entry.enterAll().catch(async (error: unknown) => {
      await page.screenshot({ path: 'test-results/taps-failure.png' });
      throw error;
    });
    const { table } = hand.screen;
    const entered = outcomeOf(table, table.cards, level !== 'tally');
    const played = outcomeOf(game, game.cards, level !== 'tally');
    if (entered !== played)
      throw new Error(`Game ${seed + 1} was entered as ${entered}, and ended as ${played}.`);
    sums.turns += events.filter(({ type }) => type === 'turnStarted').length;
    sums.unentered += entry.unentered;
    sums.taps += hand.taps;
  }
  return sums;
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { id, label, level, learned, atMost } of WAYS) {
    const gameIds: string[] = [];
    const stock = (store: Store): void => {
      changePreferences(store, { motion: 'reduced', sound: false });
      saveProfile(store, { ...profileNamed(store, 'Ours'), cards: learnedCards() });
      for (let game = 0; game < GAMES; game++) {
        const names = NAMES.slice(0, TABLE_SIZES[game % TABLE_SIZES.length]);
        gameIds.push(
          startCompanionGame(store, {
            names,
            level,
            deck: learned ? null : STANDARD_DECK,
            rules: DEFAULT_RULES,
            profileName: 'Ours',
          }),
        );
      }
    };
    const { turns, unentered, taps } = await withApp('.', (app) => enterGames(app, level, gameIds), stock);
    figures.push({
      id,
      label: `Taps: ${label}, over ${turns} turns`,
      value: taps / turns,
      unit: 'a turn',
      atMost,
    });
    if (level === 'referee')
      figures.push({
        id: `${id}EveryCard`,
        label: '  with the cards that change nothing face up, at 2 each',
        value: (taps + TAPS_FOR_A_CARD * unentered) / turns,
        unit: 'a turn',
      });
  }
  return figures;
}
