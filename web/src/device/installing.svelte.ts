/** Installing Regalia to the home screen. A browser offers that once, soon after the page loads. */

import { MediaQuery } from 'svelte/reactivity';

type Offer = Event & { prompt(): Promise<unknown> };

const standsAlone = new MediaQuery('(display-mode: standalone)');
let offer = $state.raw<Offer>();

addEventListener('beforeinstallprompt', (event) => (offer = event as Offer));

export const isInstalled = () => standsAlone.current;
/** Safari and Firefox make no offer, and install from their own menus. */
export const canInstall = () => offer !== undefined;

export async function install(): Promise<void> {
  await offer?.prompt();
  offer = undefined;
}
