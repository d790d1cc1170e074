import '@fontsource-variable/rubik/wght.css';
import '@fontsource-variable/vazirmatn/wght.css';
import '@fontsource/cinzel/latin-700.css';
import '@fontsource/sofia-sans-condensed/latin-600.css';
import './app.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { startingLanguage, useLanguage } from './lib/i18n.svelte';
import './lib/preferences.svelte';
import { ignoreEchoes } from './lib/taps';

ignoreEchoes();
void useLanguage(startingLanguage()).then(() => mount(App, { target: document.body }));
