import { basename } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { printOptionsSchema, type workshopCalls } from '@shared/ipc/workshop';
import { Refused } from '@shared/refusal';
import { FILE_LIMITS, type DeckFile } from '@shared/workshop/deck-file';
import type { PrintOptions } from '@shared/workshop/printing';
import { fileNameFor } from '../../decks/file-name';
import { Lab } from '../../decks/lab/lab';
import { deleteRun, keepRun, pastRun, pastRuns } from '../../decks/lab/past-runs';
import { addDeck, deleteDeck, savedDecks, saveDeck } from '../../decks/saved-decks';
import { deletePreset, savedPresets, savePreset } from '../../decks/saved-presets';
import { deckFromProfile, listProfiles } from '../../games/companion/profiles';
import { messageOf } from '../../files/errors';
import { readStart } from '../../files/read-file';
import { remedyFor } from '../../store/errors';
import { askWhatToOpen, revealLastSaved, saveAs } from '../file-dialogs';
import type { Handlers } from '../ipc';
import { Printer } from '../printer';
import type { Services } from '../services';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];

function firstPrintOptions(): PrintOptions {
  const paper = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'letter' : 'a4';
  return { paper, contents: 'both', backs: false, inkSaving: false, backShift: { right: 0, down: 0 } };
}

async function chooseDeckFile(window: BrowserWindow): Promise<DeckFile | null> {
  const filter = { name: 'Decks', extensions: ['json', 'csv', 'tsv', 'txt'] };
  const [path] = await askWhatToOpen(window, { purpose: 'decks', title: 'Import a deck', filter });
  return path ? { name: basename(path), bytes: readStart(path, FILE_LIMITS.bytes + 1) } : null;
}

function saveDeckAs(
  window: BrowserWindow,
  deckName: string,
  extension: string,
  make: () => Promise<string | Uint8Array | null>,
): Promise<string | null> {
  const [name, kind] = [fileNameFor(deckName, extension), extension.toUpperCase()];
  return saveAs(window, { purpose: 'decks', title: `Save as ${kind}`, name, kind }, make);
}

export function workshopHandlers(services: Services): Handlers<typeof workshopCalls> {
  const printer = new Printer();
  const lab = new Lab(services.workerFolder, (run) => {
    try {
      if (run.status !== 'running') keepRun(services.store, run);
    } catch (error) {
      console.error('A run of the balance lab was not kept.', error);
      run.unsaved = remedyFor(error) ?? messageOf(error);
    }
    const { setup: _setup, startedAt: _startedAt, ...progress } = run;
    services.publish('workshop.lab', progress);
  });
  services.closing.addEventListener('abort', () => {
    lab.cancel();
    printer.cancel();
  });

  return {
    'workshop.presets': () => savedPresets(services.store),
    'workshop.savePreset': (preset) => savePreset(services.store, preset),
    'workshop.deletePreset': ({ id }) => deletePreset(services.store, id),

    'workshop.decks': () => savedDecks(services.store),
    'workshop.addDeck': (deck) => addDeck(services.store, deck),
    'workshop.saveDeck': (saved) => saveDeck(services.store, saved),
    'workshop.deleteDeck': ({ id }) => deleteDeck(services.store, id),
    'workshop.profileDecks': () => listProfiles(services.store).map(deckFromProfile),

    'workshop.importDeck': async (given, window) => {
      const source = given ?? (await chooseDeckFile(window));
      if (!source) return null;
      const { parseDeck } = await import('../../decks/read-deck-file');
      const { deck, problems, warnings, encodings } = parseDeck(source.bytes, source.name, source.encoding);
      // A deck whose letters may be wrong waits until the user has seen them.
      const unsure = encodings ? { source, encodings } : null;
      return {
        file: source.name,
        saved: deck && !unsure ? addDeck(services.store, deck) : null,
        problems,
        warnings,
        unsure,
      };
    },
    'workshop.exportDeck': async ({ deck, format }, window) => {
      if (deck.cards.length === 0) throw new Refused('This deck has no cards to export.');
      const { writeDeck } = await import('../../decks/write-deck');
      return saveDeckAs(window, deck.name, format, async () => writeDeck(deck, format));
    },
    'workshop.revealFile': revealLastSaved,

    'workshop.printOptions': () =>
      services.store.documents.get('printOptions', 'last', printOptionsSchema) ?? firstPrintOptions(),
    'workshop.print': (job, window) => {
      if (job.deck.cards.length === 0 && job.options.contents === 'cards')
        throw new Refused('This deck has no cards to print.');
      services.store.documents.put('printOptions', 'last', job.options);
      return saveDeckAs(window, job.deck.name, 'pdf', () => printer.pdfOf(job));
    },
    'workshop.cancelPrint': () => printer.cancel(),
    'workshop.printJob': ({ id }) => printer.job(id).job,
    'workshop.laidOut': ({ id }) => printer.job(id).laidOut(),

    'workshop.labRun': () => lab.run,
    'workshop.startLab': (setup) => lab.start(setup),
    'workshop.cancelLab': () => lab.cancel(),
    'workshop.pastRuns': () => pastRuns(services.store),
    'workshop.pastRun': ({ id }) => pastRun(services.store, id),
    'workshop.deleteRun': ({ id }) => {
      deleteRun(services.store, id);
      if (lab.run?.id === id && lab.run.status !== 'running') lab.run = null;
    },
    'workshop.exportRuns': async ({ id, separator }, window) => {
      const ids = id ? [id] : pastRuns(services.store).map((run) => run.id);
      const runs = ids.map((its) => (lab.run?.id === its ? lab.run : pastRun(services.store, its)));
      const { runsCsv } = await import('../../decks/lab/runs-csv');
      const name = id ? `${runs[0].setup.deck.name} in the lab` : 'Lab runs';
      return saveDeckAs(window, name, 'csv', async () => runsCsv(runs, separator));
    },
  };
}
