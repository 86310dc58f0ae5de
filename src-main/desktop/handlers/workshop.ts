import { basename } from 'node:path';
import { app } from 'electron';
import { printOptionsSchema, type workshopCalls } from '@shared/ipc/workshop';
import { Refused } from '@shared/refusal';
import type { DeckImport, DeckReading } from '@shared/workshop/deck-file';
import type { PrintOptions } from '@shared/workshop/printing';
import { Lab } from '../../decks/lab/lab';
import { addDeck, deleteDeck, savedDecks, saveDeck } from '../../decks/saved-decks';
import { deletePreset, savedPresets, savePreset } from '../../decks/saved-presets';
import { deckFromProfile, listProfiles } from '../../games/companion/profiles';
import { chooseDeckFile, revealLastSaved, saveAs } from '../deck-dialogs';
import type { Handlers } from '../ipc';
import { Printer } from '../printer';
import type { Services } from '../services';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];

function firstPrintOptions(): PrintOptions {
  const paper = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'letter' : 'a4';
  return { paper, contents: 'both', backs: false, inkSaving: false, backShift: { right: 0, down: 0 } };
}

export function workshopHandlers(services: Services): Handlers<typeof workshopCalls> {
  const printer = new Printer();
  const lab = new Lab(services.workerFolder, (progress) => services.publish('workshop.lab', progress));
  services.closing.addEventListener('abort', () => {
    lab.cancel();
    printer.cancel();
  });

  function imported(file: string, { deck, problems, warnings }: DeckReading): DeckImport {
    return { file, saved: deck && addDeck(services.store, deck), problems, warnings };
  }

  return {
    'workshop.presets': () => savedPresets(services.store),
    'workshop.savePreset': (preset) => savePreset(services.store, preset),
    'workshop.deletePreset': ({ id }) => deletePreset(services.store, id),

    'workshop.decks': () => savedDecks(services.store),
    'workshop.addDeck': (deck) => addDeck(services.store, deck),
    'workshop.saveDeck': (saved) => saveDeck(services.store, saved),
    'workshop.deleteDeck': ({ id }) => deleteDeck(services.store, id),
    'workshop.profileDecks': () => listProfiles(services.store).map(deckFromProfile),

    'workshop.importDeck': async (dropped, window) => {
      const { checkDeckFile, parseDeck } = await import('../../decks/read-deck-file');
      if (dropped) return imported(dropped.name, parseDeck(dropped.bytes, dropped.name));
      const path = await chooseDeckFile(window);
      return path === null ? null : imported(basename(path), checkDeckFile(path));
    },
    'workshop.exportDeck': async ({ deck, format }, window) => {
      if (deck.cards.length === 0) throw new Refused('This deck has no cards to export.');
      const { writeDeck } = await import('../../decks/write-deck');
      return saveAs(window, deck.name, format, async () => writeDeck(deck, format));
    },
    'workshop.revealFile': revealLastSaved,

    'workshop.printOptions': () =>
      services.store.documents.get('printOptions', 'last', printOptionsSchema) ?? firstPrintOptions(),
    'workshop.print': (job, window) => {
      if (job.deck.cards.length === 0 && job.options.contents === 'cards')
        throw new Refused('This deck has no cards to print.');
      services.store.documents.put('printOptions', 'last', job.options);
      return saveAs(window, job.deck.name, 'pdf', () => printer.pdfOf(job));
    },
    'workshop.cancelPrint': () => printer.cancel(),
    'workshop.printJob': ({ id }) => printer.job(id).job,
    'workshop.laidOut': ({ id }) => printer.job(id).laidOut(),

    'workshop.labRun': () => lab.run,
    'workshop.startLab': (setup) => lab.start(setup),
    'workshop.cancelLab': () => lab.cancel(),
  };
}
