<!-- A game's pages for learning, by the first part of the address. -->
<script lang="ts">
  import type { Strategy as Survey } from '../lib/openapi';
  import { loadStudy } from '../games';
  import { api, ApiError } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import Header from '../ui/Header.svelte';
  import BoardStart from './board/BoardStart.svelte';
  import EditorPage from './editor/EditorPage.svelte';
  import Lesson from './Lesson.svelte';
  import Puzzle from './puzzles/Puzzle.svelte';
  import PuzzleList from './puzzles/PuzzleList.svelte';
  import type { LessonFrame } from './types';

  let { section, game, item }: { section: string; game: string; item?: string } = $props();

  async function load() {
    const loaded = await loadStudy(game);
    if (section === 'draft' && !loaded.study.Draft) throw new ApiError('not-found');
    const survey = section === 'strategy' ? await api<Survey>(`/strategy/${game}`) : undefined;
    const topic = item ? `?topic=${encodeURIComponent(item)}` : '';
    const lesson =
      section === 'lesson'
        ? await api<{ frames: LessonFrame[] }>(`/lessons/${game}${topic}`, { patience: 60_000 })
        : undefined;
    return { ...loaded, survey, lesson };
  }
</script>

{#await load()}
  <Header />
{:then { ui, study, survey, lesson }}
  {#if lesson}
    <Lesson {game} frames={lesson.frames} {ui} {study} />
  {:else if section === 'companion'}
    <study.Companion {ui} {study} />
  {:else if section === 'draft' && study.Draft}
    <study.Draft {ui} {study} />
  {:else if section === 'puzzles' && item}
    <Puzzle {game} id={Number(item)} {ui} {study} />
  {:else}
    <Header />
    <main class={['page stack', game]}>
      <h1>{t(`${section}-title`, { game: t(`game-${game}`) })}</h1>
      {#if section === 'puzzles'}
        <PuzzleList {game} />
      {:else if section === 'board'}
        <BoardStart {game} {ui} {study} />
      {:else if section === 'editor'}
        <EditorPage {game} {ui} {study} />
      {:else if survey}
        <study.Strategy figures={survey.players} />
        <p class="soft">{t('strategy-method', { games: survey.games })}</p>
        <code dir="ltr">{survey.command}</code>
      {:else}
        <section class="panel stack">
          <p>{t('lesson-about')}</p>
          <a class="button primary" href="lesson/{game}">{t('lesson-start')}</a>
        </section>
        <study.Rules />
      {/if}
    </main>
  {/if}
{:catch error}
  <Header />
  <main><Failure {error} /></main>
{/await}
