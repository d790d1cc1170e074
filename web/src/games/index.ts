/** Finds each game by its folder. Each part loads when a page needs it. */

import type { Component } from 'svelte';
import { ApiError, serverInfo } from '../lib/api';
import { loadMessages } from '../lib/i18n.svelte';
import type { GameInfo } from '../lib/types';
import type { GameUi, Guide, Listing, StudyUi } from '../table/contract';

const listings = Object.entries(
  import.meta.glob<Listing>('./*/listing.ts', { import: 'default', eager: true }),
);
const listingOf = (game: string) => listings.find(([, { name }]) => name === game);
const pathOf = (game: string, file: string) =>
  listingOf(game)?.[0].replace('listing.ts', file) ?? '';

export const loadGameMessages = (game: string) =>
  loadMessages(...(listingOf(game)?.[1].messages ?? []));

const modules = import.meta.glob<GameUi>('./*/index.ts', { import: 'default' });
const covers = import.meta.glob<Component<{ catalog: unknown }>>('./*/Cover.svelte', {
  import: 'default',
});

export const isGame = (name: string) => pathOf(name, 'index.ts') in modules;

/** The server's games, without any that has no pages yet. */
export const offeredGames = async () =>
  (await serverInfo()).games.filter(({ name }) => isGame(name));

export const coverOf = (game: string) => covers[pathOf(game, 'Cover.svelte')]();

export async function loadGame(name: string): Promise<{ ui: GameUi; info: GameInfo }> {
  const load = modules[pathOf(name, 'index.ts')];
  if (!load) throw new ApiError('not-found');
  const [ui, server] = await Promise.all([load(), serverInfo(), loadGameMessages(name)]);
  const info = server.games.find((game) => game.name === name)!;
  ui.useCatalog(info.catalog);
  return { ui, info };
}

const guides = import.meta.glob<Guide>('./*/guide.ts', { import: 'default' });

export const hasGuide = (game: string) => pathOf(game, 'guide.ts') in guides;

export const loadGuide = async (game: string) =>
  (await Promise.all([guides[pathOf(game, 'guide.ts')](), loadMessages('guide')]))[0];

const rules = import.meta.glob<Component>('./*/study/Rules.svelte', { import: 'default' });

export async function loadRules(name: string): Promise<Component> {
  await loadGame(name);
  return rules[pathOf(name, 'study/Rules.svelte')]();
}

const studies = import.meta.glob<StudyUi>('./*/study/index.ts', { import: 'default' });
const companions = import.meta.glob('./*/study/Companion.svelte');

const drafts = import.meta.glob('./*/study/Draft.svelte');

export const hasStudy = (game: string) => pathOf(game, 'study/index.ts') in studies;
export const hasDraft = (game: string) => pathOf(game, 'study/Draft.svelte') in drafts;
export const hasCompanion = (game: string) => pathOf(game, 'study/Companion.svelte') in companions;

export async function loadStudy(name: string): Promise<{ ui: GameUi; study: StudyUi }> {
  if (!hasStudy(name)) throw new ApiError('not-found');
  const { ui } = await loadGame(name);
  const [study] = await Promise.all([
    studies[pathOf(name, 'study/index.ts')](),
    loadMessages('study'),
    loadMessages('reasons'),
    loadMessages('entering'),
  ]);
  if (study.messages) await loadMessages(...study.messages);
  return { ui, study };
}
