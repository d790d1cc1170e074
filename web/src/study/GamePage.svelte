<!-- A game's pages for learning, by the first part of the address. -->
<script lang="ts">
  import { loadStudy } from '../games';
  import { ApiError } from '../lib/api';
  import { asVisitor } from '../lib/guest';
  import { loadMessages, t } from '../lib/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import Header from '../ui/Header.svelte';
  import { patience } from './asking';
  import BoardStart from './board/BoardStart.svelte';
  import EditorPage from './editor/EditorPage.svelte';
  import Lesson from './Lesson.svelte';
  import Puzzle from './puzzles/Puzzle.svelte';
  import PuzzleList from './puzzles/PuzzleList.svelte';
  import { listPuzzles } from './puzzles/puzzles';

  let { section, game, item }: { section: string; game: string; item?: string } = $props();

  async function load() {
    const loaded = await loadStudy(game);
    if (section === 'draft' && !loaded.study.Draft) throw new ApiError('not-found');
    if (section === 'companion' && !loaded.study.Companion) throw new ApiError('not-found');
    const path = { game };
    const lesson =
      section === 'lesson'
        ? await asVisitor.get('/api/lessons/{game}', { path, query: { topic: item }, patience })
        : undefined;
    const puzzles = section === 'puzzles' ? await listPuzzles(game) : undefined;
    if (puzzles) await loadMessages('puzzles');
    if (puzzles && item && !puzzles.some(({ id }) => id === Number(item)))
      throw new ApiError('not-found');
    return { ...loaded, lesson, puzzles };
  }
</script>

{#await load()}
  <Header />
{:then { ui, study, lesson, puzzles }}
  {#if lesson}
    <Lesson {game} frames={lesson.frames} {ui} {study} />
  {:else if section === 'companion' && study.Companion}
    <study.Companion {ui} {study} />
  {:else if section === 'draft' && study.Draft}
    <study.Draft {ui} {study} />
  {:else if puzzles && item}
    <Puzzle {game} id={Number(item)} {puzzles} {ui} {study} />
  {:else}
    <Header />
    <main class={['page stack', game]}>
      <h1>{t(`${section}-title`, { game: t(`game-${game}`) })}</h1>
      {#if puzzles}
        <PuzzleList {game} {puzzles} />
      {:else if section === 'board'}
        <BoardStart {game} {ui} {study} />
      {:else if section === 'editor'}
        <EditorPage {game} {ui} {study} />
      {/if}
    </main>
  {/if}
{:catch error}
  <Header />
  <main><Failure {error} /></main>
{/await}
