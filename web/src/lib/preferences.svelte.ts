import { MediaQuery } from 'svelte/reactivity';
import { standing } from './storage';
import { Slot } from './store';

export const PACES = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
export const THEMES = ['system', 'light', 'dark'];

const DEFAULTS = {
  theme: 'system',
  pace: 'normal' as keyof typeof PACES,
  sound: true,
  notify: false,
  shortcuts: true,
  /** Splendor's cards also show what is left to pay after one's own bonuses. */
  myPrices: false,
  /** The rival in a game that the player has not finished yet. */
  bot: 'level-1',
  /** The rivals that the player chose, by game. A choice holds until their next result. */
  bots: {} as Record<string, string>,
};

const stored = new Slot<Partial<typeof DEFAULTS>>('preferences');
const withDefaults = () => ({ ...DEFAULTS, ...stored.read() });

export const preferences = $state(withDefaults());
stored.onChangeInOtherTab(() => Object.assign(preferences, withDefaults()));

/** The rival for a game that is started with one tap. */
export const usualBot = (game: string) =>
  preferences.bots[game] ?? standing.current?.games?.[game]?.next ?? preferences.bot;

const deviceIsDark = new MediaQuery('(prefers-color-scheme: dark)');

$effect.root(() => {
  $effect(() => {
    const ofDevice = deviceIsDark.current ? 'dark' : 'light';
    const { theme } = preferences;
    document.documentElement.dataset.theme = theme === 'system' ? ofDevice : theme;
  });
  $effect(() => {
    if (JSON.stringify(preferences) !== JSON.stringify(withDefaults())) stored.write(preferences);
  });
});
