import '@fontsource-variable/rubik/wght.css';
import '@fontsource-variable/vazirmatn/wght.css';
import '@fontsource/cinzel/latin-700.css';
import './app.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { startingLanguage, useLanguage } from './lib/i18n.svelte';

void useLanguage(startingLanguage()).then(() => mount(App, { target: document.body }));
