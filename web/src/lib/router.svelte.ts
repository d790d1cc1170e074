/** Which page the address names. `pages.json` lists them, for the server too. */

import { BASE, isOnDevice } from './base';
import PAGES from './pages.json';

export type PageKind = keyof typeof PAGES;

/** The kind of page at a path such as "t/ID", which says what draws it. */
export function kindOf(path: string): PageKind | undefined {
  const matches = (address: string) =>
    new RegExp(`^${address.replace(/\{\w+\}/g, '[^/]+')}$`).test(`/${path}`);
  return (Object.keys(PAGES) as PageKind[]).find((kind) => PAGES[kind].some(matches));
}

/**
 * The address of a path such as "t/ID#invite=SECRET". A static host answers only for its files, so
 * with no server the path stands in the query.
 */
function addressOf(path: string): string {
  const { pathname, hash } = new URL(path, location.origin + BASE);
  if (!isOnDevice) return pathname + hash;
  const page = pathname.slice(BASE.length);
  return location.pathname + (page && `?${page}`) + hash;
}

/** The whole link to a path, to be opened elsewhere. */
export const linkTo = (path: string) => location.origin + addressOf(path);

function pathInAddress(): string {
  // Other sites add parameters of their own to a link that is shared there, and escape its slashes.
  if (isOnDevice) return [...new URLSearchParams(location.search)].find(isPath)?.[0] ?? '';
  const full = `${location.pathname}/`;
  // The server also answers without its path, as on its own machine.
  return full.slice(full.startsWith(BASE) ? BASE.length : 1);
}

const isPath = ([name, value]: [string, string]) => !value && /^\w[\w/-]*$/.test(name);

/** The address's path below the base. The address itself is put into its usual form. */
function currentPath(): string {
  const path = pathInAddress().replace(/\/+$/, '');
  const usual = isOnDevice ? addressOf(path) : BASE + path;
  if (location.pathname + (isOnDevice ? location.search : '') !== usual) {
    history.replaceState(null, '', location.origin + usual + location.hash);
  }
  return path;
}

/** What the address holds after its "#", such as an invite. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once and dropped
export const linkParts = () => new URLSearchParams(location.hash.slice(1));
export const linkPart = (name: string) => linkParts().get(name);

/** Replaces all that the address holds after its "#". */
export function showLinkParts(parts: string): void {
  history.replaceState(null, '', location.pathname + location.search + (parts && `#${parts}`));
}

/** Takes one such part out of the address, and leaves the others as they were written. */
export function dropLinkPart(name: string): void {
  const parts = location.hash.slice(1).split('&');
  showLinkParts(parts.filter((part) => !part.startsWith(`${name}=`)).join('&'));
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
    history.replaceState(null, '', addressOf(path));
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

/** With `replace`, going back later skips the present page. */
export function go(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', addressOf(path));
  redraw();
  scrollTo(0, 0);
}

/** The link to one of these pages that the event is on, if any. */
function linkAt(event: Event): HTMLAnchorElement | undefined {
  const link = (event.target as Element).closest('a');
  const isToPage =
    link?.href.startsWith(location.origin + BASE) && !link.hasAttribute('download') && !link.target;
  return isToPage ? link! : undefined;
}

/** A link that was given its real address keeps its path in the query. */
const pathOf = (link: HTMLAnchorElement) =>
  (isOnDevice && link.pathname === location.pathname
    ? link.search.slice(1) || './'
    : link.pathname) + link.hash;

/** With no server, a link needs its real address before it is copied or opened in a new tab. */
function spellOut(event: Event): void {
  const link = isOnDevice && linkAt(event);
  if (link) link.href = addressOf(pathOf(link));
}

addEventListener('popstate', redraw);
addEventListener('contextmenu', spellOut);
addEventListener('auxclick', spellOut);
addEventListener('click', (event) => {
  const link = linkAt(event);
  if (!link) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return spellOut(event);
  event.preventDefault();
  go(pathOf(link));
});
