import { basename } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { printOptionsSchema, workshopCalls } from '@shared/ipc/workshop';
import { PICTURE_LIMITS } from '@shared/game/pictures';
import { Refused } from '@shared/data/refusal';
import { FILE_LIMITS, type DeckFile } from '@shared/workshop/deck-file';
import type { PrintOptions } from '@shared/workshop/printing';
import { msg } from '@shared/text/phrase';
import { fileNameFor } from '../../decks/file-name';
import { importDeck, previewMatching } from '../../decks/import-deck';
import { Lab } from '../../decks/lab/lab';
import { deleteRun, keepRun, pastRun, pastRuns } from '../../decks/lab/past-runs';
import { runsCsv } from '../../decks/lab/runs-csv';
import { addDeck, deleteDeck, savedDecks, saveDeck } from '../../decks/saved-decks';
import { deletePreset, formerPresets, savePreset } from '../../decks/saved-presets';
import { writeDeck } from '../../decks/write-deck';
import { deckFromProfile, listProfiles } from '../../games/companion/profiles';
import { checkDeckPictures, checkedPicture, fitted, pictureId } from '../../files/picture';
import { readStart } from '../../files/read-file';
import { askWhatToOpen, revealLastSaved, saveAs } from '../dialogs/file-dialogs';
import { explain } from '../dialogs/questions';
import { endpoints, type Endpoints } from '../ipc';
import { Printer } from '../printer';
import { redraw } from '../redraw';
import type { Services } from '../services';
import { t } from '../text';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];

function firstPrintOptions(): PrintOptions {
  const paper = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'letter' : 'a4';
  return { paper, contents: 'both', backs: false, inkSaving: false, backShift: { right: 0, down: 0 } };
}

const EXTENSIONS = { deck: ['json', 'xlsx', 'csv', 'tsv', 'txt'], picture: ['png', 'jpg', 'jpeg', 'webp'] };

/** Reads one byte past the limit, so that a file which is too large can be told from one that just fits. */
function withBytes(file: DeckFile, most: number = FILE_LIMITS.withPictures): DeckFile {
  return file.path ? { ...file, bytes: readStart(file.path, most + 1) } : file;
}

async function choose(window: BrowserWindow, what: 'deck' | 'picture'): Promise<DeckFile | null> {
  const filter = { name: t(`dialogs.${what}.files`), extensions: EXTENSIONS[what] };
  const [path] = await askWhatToOpen(window, { purpose: 'decks', title: t(`dialogs.${what}.open`), filter });
  return path ? { name: basename(path), bytes: new Uint8Array(), path } : null;
}

function saveDeckAs(
  window: BrowserWindow,
  deckName: string,
  extension: string,
  make: () => Promise<string | Uint8Array | null>,
): Promise<string | null> {
  const name = fileNameFor(deckName, extension);
  const kind = extension.toUpperCase();
  return saveAs(window, { purpose: 'decks', title: t('dialogs.saveAs', { kind }), name, kind }, make);
}

export function start(services: Services): Endpoints {
  const printer = new Printer();
  const lab = new Lab(services.workerFolder, (run) => {
    try {
      if (run.status !== 'running') keepRun(services.store, run);
    } catch (error) {
      console.error('A run of the balance lab was not kept.', error);
      run.unsaved = explain(error);
    }
    const { setup: _setup, startedAt: _startedAt, ...progress } = run;
    services.publish('workshop.lab', progress);
  });
  let hasEdited = false;
  services.closing.addEventListener('abort', () => {
    lab.cancel();
    printer.cancel();
    try {
      // Unused pictures are kept until now, since an undo in the workshop could bring one back.
      if (hasEdited) services.store.pictures.removeUnused();
    } catch (error) {
      console.warn('Unused pictures were not removed.', error);
    }
  });

  return endpoints(workshopCalls, {
    'workshop.formerPresets': () => formerPresets(services.store),
    'workshop.savePreset': (preset) => savePreset(services.store, preset),
    'workshop.deletePreset': ({ id }) => deletePreset(services.store, id),

    'workshop.decks': () => savedDecks(services.store),
    'workshop.addDeck': (deck) => addDeck(services.store, deck),
    'workshop.saveDeck': (saved) => {
      hasEdited = true;
      saveDeck(services.store, saved);
    },
    'workshop.deleteDeck': ({ id }) => {
      hasEdited = true;
      deleteDeck(services.store, id);
    },
    'workshop.profileDecks': () => listProfiles(services.store).map(deckFromProfile),

    'workshop.importDeck': async (given, window) => {
      const file = given ?? (await choose(window, 'deck'));
      if (!file) return null;
      const report = await importDeck(services.store, withBytes(file), redraw);
      // The window sends the file back with its answer. It gets the file as it was given, without the bytes read here.
      for (const question of [report.unsure, report.unmatched]) if (question) question.source = file;
      return report;
    },
    'workshop.previewMatching': (file) => previewMatching(withBytes(file)),
    'workshop.addPicture': async ({ file: given, besides }, window) => {
      const file = given ?? (await choose(window, 'picture'));
      if (!file) return null;
      const { bytes } = withBytes(file, PICTURE_LIMITS.bytes);
      const picture = await fitted(checkedPicture(bytes, `“${file.name}”`), redraw);
      if (!picture) throw new Refused(msg('requests.picture.damaged', { file: file.name }));
      const id = pictureId(picture.bytes);
      const { pictures } = services.store;
      checkDeckPictures(pictures.bytesOf(besides.filter((other) => other !== id)) + picture.bytes.length);
      pictures.put({ ...picture, id });
      return id;
    },
    'workshop.exportDeck': ({ deck, format }, window) => {
      if (deck.cards.length === 0) throw new Refused(msg('requests.nothingToExport'));
      return saveDeckAs(window, deck.name, format, async () => {
        await services.picturesFitted;
        return writeDeck(deck, format, services.store.pictures.of(deck));
      });
    },
    'workshop.revealFile': revealLastSaved,

    'workshop.printOptions': () =>
      services.store.documents.get('printOptions', 'last', printOptionsSchema) ?? firstPrintOptions(),
    'workshop.print': (job, window) => {
      if (job.deck.cards.length === 0 && job.options.contents === 'cards')
        throw new Refused(msg('requests.nothingToPrint'));
      services.store.documents.put('printOptions', 'last', job.options);
      return saveDeckAs(window, job.deck.name, 'pdf', () => printer.pdfOf(job));
    },
    'workshop.cancelPrint': () => printer.cancel(),
    'workshop.printJob': ({ id }) => services.picturesFitted.then(() => printer.job(id).job),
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
    'workshop.exportRuns': ({ id, separator }, window) => {
      const ids = id ? [id] : pastRuns(services.store).map((run) => run.id);
      const runs = ids.map((its) => (lab.run?.id === its ? lab.run : pastRun(services.store, its)));
      const name = id ? t('dialogs.labRun', { deck: runs[0].setup.deck.name }) : t('dialogs.labRuns');
      return saveDeckAs(window, name, 'csv', async () => runsCsv(runs, separator));
    },
  });
}
