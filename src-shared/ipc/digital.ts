import { z } from 'zod';
import { deckSchema } from '../game/deck-schema';
import type { Remedy } from '../play/aids';
import { moveSchema } from '../play/digital/moves';
import type { DigitalScreen, Hint } from '../play/digital/screen';
import type { Preview } from '../play/digital/view';
import { gameIdSchema, playerSchema } from '../play/game-record';
import { MAX_PLAYERS } from '../game/house-rules';
import type { StoryLine } from '../text/story/telling';
import { countSchema, seatSchema } from '../play/table';
import { call } from './call';
import { setupSchema } from './setup';

const digitalSetupSchema = setupSchema.extend({
  players: z.array(playerSchema).max(MAX_PLAYERS),
  deck: deckSchema,
  /** Treat its table-only cards as mana. */
  manaOnly: z.boolean().optional(),
});
export type DigitalSetup = z.infer<typeof digitalSetupSchema>;

const game = z.strictObject({ gameId: gameIdSchema });
const moment = game.extend({ revision: countSchema });
const seatedMove = moment.extend({ seat: seatSchema, move: moveSchema });

export const digitalCalls = {
  /** Replies with the new game's id. */
  'digital.start': call<string>()(digitalSetupSchema.extend({ seed: z.uint32().nullable() })),
  'digital.rematch': call<string>()(game),
  'digital.open': call<DigitalScreen>()(game),
  /** Opens the tutorial from its start. */
  'digital.tutorial': call<DigitalScreen>()(z.null()),
  /** Opens a puzzle from its start. */
  'digital.puzzle': call<DigitalScreen>()(z.strictObject({ puzzleId: z.string().max(60) })),
  'digital.close': call()(game),
  /** The bots wait for this, so that nobody misses the deal. */
  'digital.begin': call()(game),
  'digital.takeSeat': call()(moment.extend({ seat: seatSchema })),
  'digital.move': call()(seatedMove),
  'digital.preview': call<Preview>()(seatedMove),
  /** The viewer's moves that would stop the threat of that seat. */
  'digital.remedies': call<Remedy[]>()(moment.extend({ seat: seatSchema })),
  'digital.hint': call<Hint>()(moment),
  'digital.undo': call()(moment),
  'digital.redo': call()(moment),
  /** The bots stop pausing until a person is next asked, or `once` for only this pause. */
  'digital.skip': call()(game.extend({ once: z.boolean().optional() })),
  /** Every line so far, as whoever's hand is on show saw it. */
  'digital.story': call<StoryLine[]>()(game),
};

export interface DigitalPushes {
  'digital.screen': DigitalScreen;
}
