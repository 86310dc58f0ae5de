import { mount } from 'svelte';
import App from './App.svelte';
import { loadPreferences } from './app/preferences.svelte';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';

// The theme and the fonts are there before the first paint, so that nothing flashes or is laid out twice.
await Promise.all([loadPreferences(), Promise.allSettled([...document.fonts].map((font) => font.load()))]);
mount(App, { target: document.body });
