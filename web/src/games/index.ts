/** Finds each game by its folder. Only the covers load with the first page. */

import type { Component } from 'svelte';
import { ApiError, serverInfo } from '../lib/api';
import { loadMessages } from '../lib/i18n.svelte';
import type { GameInfo } from '../lib/types';
import type { GameUi } from './contract';

const modules = import.meta.glob<GameUi>('./*/index.ts', { import: 'default' });
const covers = import.meta.glob<Component>('./*/Cover.svelte', { import: 'default', eager: true });

export const coverOf = (game: string) => covers[`./${game}/Cover.svelte`];

export async function loadGame(name: string): Promise<{ ui: GameUi; info: GameInfo }> {
  const load = modules[`./${name}/index.ts`];
  if (!load) throw new ApiError('not-found');
  const [ui, server] = await Promise.all([load(), serverInfo(), loadMessages(name)]);
  const info = server.games.find((game) => game.name === name)!;
  ui.useCatalog(info.catalog);
  return { ui, info };
}
