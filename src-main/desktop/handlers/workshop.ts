import type { workshopCalls } from '@shared/ipc/workshop';
import { addDeck, deleteDeck, savedDecks, saveDeck } from '../../decks/saved-decks';
import { deletePreset, savedPresets, savePreset } from '../../decks/saved-presets';
import type { Handlers } from '../ipc';
import type { Services } from '../services';

export function workshopHandlers(services: Services): Handlers<typeof workshopCalls> {
  return {
    'workshop.presets': () => savedPresets(services.store),
    'workshop.savePreset': (preset) => savePreset(services.store, preset),
    'workshop.deletePreset': ({ id }) => deletePreset(services.store, id),

    'workshop.decks': () => savedDecks(services.store),
    'workshop.addDeck': (deck) => addDeck(services.store, deck),
    'workshop.saveDeck': (saved) => saveDeck(services.store, saved),
    'workshop.deleteDeck': ({ id }) => deleteDeck(services.store, id),
  };
}
