import '@fontsource-variable/rubik/wght.css';
import '@fontsource-variable/vazirmatn/wght.css';
import '@fontsource/cinzel/latin-700.css';
import '@fontsource/sofia-sans-condensed/latin-600.css';
import './app.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { hasEngine } from './lib/base';
import { loadMessages, startingLanguage, useLanguage } from './lib/i18n.svelte';
import './lib/preferences.svelte';
import { ignoreEchoes } from './lib/taps';
import { reloadIfOutdated } from './lib/upgrade';

const RETRY_MS = 3000;

ignoreEchoes();
// Vite sends this when a part of the pages fails to load.
addEventListener('vite:preloadError', reloadIfOutdated);
Promise.all([
  hasEngine ? import('./device/start.svelte') : undefined,
  useLanguage(startingLanguage()),
  hasEngine && loadMessages('device'),
]).then(
  ([device]) => {
    device?.startDevice();
    mount(App, { target: document.body });
  },
  // With no messages, there are no words to say what went wrong.
  () => setTimeout(() => location.reload(), RETRY_MS),
);
