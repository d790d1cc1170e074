<!-- A game's pages for learning, by the first part of the address. -->
<script lang="ts">
  import { loadStudy } from '../games';
  import { api, ApiError } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import Failure from '../ui/Failure.svelte';
  import Header from '../ui/Header.svelte';
  import Puzzle from './Puzzle.svelte';
  import PuzzleList from './PuzzleList.svelte';
  import { playOn, upload } from './starting';
  import type { StudyUi } from '../games/contract';

  let { section, game, item }: { section: string; game: string; item?: string } = $props();

  type Survey = { command: string; games: number; players: Record<string, unknown> };

  async function load() {
    const loaded = await loadStudy(game);
    if (section === 'companion' && !loaded.study.Companion) throw new ApiError('not-found');
    const survey = section === 'strategy' ? await api<Survey>(`/strategy/${game}`) : undefined;
    return { ...loaded, survey };
  }

  async function startLesson({ position }: StudyUi['lesson']) {
    const record = `regalia record 1\ngame: ${game}\nposition: ${JSON.stringify(position)}`;
    const [study, players] = [await upload({ record }), position.players.length];
    await playOn({ game, study, frame: 0, seat: 0, players, bot: 'easy', isLesson: true });
  }
</script>

{#await load()}
  <Header />
{:then { ui, study, survey }}
  {#if section === 'companion' && study.Companion}
    <study.Companion {ui} />
  {:else if section === 'puzzles' && item}
    <Puzzle {game} id={Number(item)} {ui} {study} />
  {:else}
    <Header />
    <main class="page stack">
      <h1>{t(`${section}-title`, { game: t(`game-${game}`) })}</h1>
      {#if section === 'puzzles'}
        <PuzzleList {game} />
      {:else if survey}
        <study.Strategy figures={survey.players} />
        <p class="soft">{t('strategy-method', { games: survey.games })}</p>
        <code dir="ltr">{survey.command}</code>
      {:else}
        <section class="panel stack">
          <p>{t('lesson-about')}</p>
          <button class="button primary" onclick={() => attempt(() => startLesson(study.lesson))}>
            {t('lesson-start')}
          </button>
        </section>
        <study.Rules />
      {/if}
    </main>
  {/if}
{:catch error}
  <Header />
  <main><Failure {error} /></main>
{/await}
