import { recall, remember } from './storage';

export const PACES = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
export const THEMES = ['system', 'light', 'dark'];

export const preferences = $state({
  theme: 'system',
  pace: 'normal' as keyof typeof PACES,
  sound: true,
  notify: false,
  ...recall<object>('preferences'),
});

$effect.root(() => {
  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme;
    remember('preferences', preferences);
  });
});
