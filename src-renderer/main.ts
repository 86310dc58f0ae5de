import { mount } from 'svelte';
import App from './App.svelte';
import { loadPreferences } from './app/preferences.svelte';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';

// The theme is known before the first paint, so that nothing flashes.
await loadPreferences();
mount(App, { target: document.body });
