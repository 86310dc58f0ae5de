// Plays random games into the database named by its argument until it is killed. Each line that it
// prints acknowledges a committed move, as the app's reply to the window does.
import { writeSync } from 'node:fs';
import { gameAt, waitingOn } from '../../engine/digital/game';
import { legalMoves } from '../../engine/digital/legal-moves';
import { step } from '../../engine/digital/step';
import { pick, seededRandom } from '../../engine/random';
import { digitalMode, materialsFor } from '../../games/digital/mode';
import { startDigitalGame } from '../../games/digital/setup';
import { lastSetup } from '../../games/last-setup/digital';
import { Journal } from '../../games/journal';
import { newBackupFile, rotateBackups } from '../backups';
import { writeSnapshot } from '../snapshot';
import { openStore } from '../store';
import { fingerprint } from './fingerprint';

const [file, seed] = process.argv.slice(2);
const random = seededRandom(Number(seed));

writeSync(1, 'opening\n');
const store = openStore(file);
// Small, so that kills land in checkpoints too.
store.db.pragma('wal_autocheckpoint = 20');

for (;;) {
  const id =
    store.games.unfinished(1).games[0]?.id ?? startDigitalGame(store, lastSetup(store), Number(seed));
  const journal = Journal.open(store, digitalMode, id);
  const { timeline } = journal;
  while (!timeline.position.result) {
    const game = gameAt(materialsFor(journal.header), timeline.position);
    const seat = waitingOn(game);
    const move = timeline.length < 150 ? pick(random, legalMoves(game)) : { type: 'concede', endsGame: true };
    journal.record(seat, step(game, timeline.position, seat, move));
    writeSync(1, `${id} ${timeline.revision} ${fingerprint(timeline.position)}\n`);
    if (timeline.revision % 40 > 0) continue;
    writeSnapshot(store.db, newBackupFile(file, 'automatic'));
    rotateBackups(file);
  }
}
