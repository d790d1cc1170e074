/** Which page the address names. `pages.json` lists them, for the server too. */

import { BASE } from './base';
import PAGES from './pages.json';

export type PageKind = keyof typeof PAGES;

/** The kind of page at a path such as "t/ID", which says what draws it. */
export function kindOf(path: string): PageKind | undefined {
  const matches = (address: string) =>
    new RegExp(`^${address.replace(/\{\w+\}/g, '[^/]+')}$`).test(`/${path}`);
  return (Object.keys(PAGES) as PageKind[]).find((kind) => PAGES[kind].some(matches));
}

/** The address's path below the base. The address itself is put into its usual form. */
function currentPath(): string {
  const full = `${location.pathname}/`;
  // The server also answers without its path, as on its own machine.
  const path = full.slice(full.startsWith(BASE) ? BASE.length : 1).replace(/\/+$/, '');
  if (location.pathname !== BASE + path) {
    history.replaceState(null, '', location.origin + BASE + path + location.hash);
  }
  return path;
}

/** What the address holds after its "#", such as an invite. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once and dropped
export const linkParts = () => new URLSearchParams(location.hash.slice(1));
export const linkPart = (name: string) => linkParts().get(name);

/** Takes one such part out of the address, and leaves the others as they were written. */
export function dropLinkPart(name: string): void {
  const parts = location.hash.slice(1).split('&');
  const rest = parts.filter((part) => !part.startsWith(`${name}=`)).join('&');
  history.replaceState(null, '', location.pathname + (rest && `#${rest}`));
}

// Safari throws, and Chrome ignores the call, if a page changes its address too often.
const QUICK_CHANGES = 50;
const COUNTED_MS = 30_000;
const SLOW_CHANGE_MS = 1000;

let changeTimes: number[] = [];
let lateChange: ReturnType<typeof setTimeout> | undefined;

/** Keeps the address in step with the page, as while a replay's slider is dragged. */
export function showAddress(path: string): void {
  const change = () => {
    changeTimes.push(Date.now());
    history.replaceState(null, '', path);
  };
  clearTimeout(lateChange);
  changeTimes = changeTimes.filter((time) => time > Date.now() - COUNTED_MS);
  if (changeTimes.length < QUICK_CHANGES) change();
  else lateChange = setTimeout(change, SLOW_CHANGE_MS);
}

export const route = $state({ path: currentPath(), visit: 0 });

/** Draws the page that the address names afresh. */
export function redraw(): void {
  clearTimeout(lateChange);
  route.path = currentPath();
  route.visit += 1;
}

export function go(path: string): void {
  history.pushState(null, '', path);
  redraw();
  scrollTo(0, 0);
}

addEventListener('popstate', redraw);
addEventListener('click', (event) => {
  const link = (event.target as Element).closest('a');
  const isPlainClick = !event.ctrlKey && !event.metaKey && !event.shiftKey;
  if (
    link &&
    isPlainClick &&
    link.href.startsWith(location.origin + BASE) &&
    !link.hasAttribute('download') &&
    !link.target
  ) {
    event.preventDefault();
    go(link.pathname + link.hash);
  }
});
