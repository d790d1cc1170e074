<script lang="ts">
  import type { PuzzleProgress as Attempt } from '../lib/openapi';
  import { onMount } from 'svelte';
  import { api } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameUi, Host, Scene, StudyUi } from '../table/contract';
  import Table from '../table/Table.svelte';
  import Failure from '../ui/Failure.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { sceneAfter } from './frames';
  import { listPuzzles, markSolved } from './puzzles';
  import { adviceText } from './words';

  let { game, id, ui, study }: { game: string; id: number; ui: GameUi; study: StudyUi } = $props();

  /** The solver's gestures so far. */
  let gestures = $state.raw<string[][]>([]);
  let shown = $state.raw<Attempt>();
  let scene = $state.raw<Scene>();
  let failure = $state.raw<unknown>();
  let isBusy = $state(false);
  let showsSolution = $state(false);
  let order = $state.raw<number[]>([]);

  async function tryOut(wanted: string[][]) {
    if (isBusy) return;
    isBusy = true;
    try {
      shown = await api<Attempt>(`/puzzles/${game}/${id}`, { body: { moves: wanted.flat() } });
      [scene, gestures, showsSolution] = [sceneAfter(scene, shown), wanted, false];
      if (shown.status === 'solved') markSolved(game, id);
    } finally {
      isBusy = false;
    }
  }

  onMount(() => {
    const listed = listPuzzles(game).then((all) => (order = all.map((puzzle) => puzzle.id)));
    Promise.all([listed, tryOut([])]).catch((error) => (failure = error));
  });

  const title = $derived(t('puzzle-number', { number: order.indexOf(id) + 1 }));
  const next = $derived(order[order.indexOf(id) + 1]);
  const reveal = () => attempt(() => tryOut([]).then(() => (showsSolution = true)));

  const host: Host | undefined = $derived(
    shown && {
      title,
      names: shown.view.players.map((_, seat) =>
        t(seat === shown!.view.seat ? 'puzzle-solver' : 'rival'),
      ),
      anchor: shown.view.seat!,
      legalMoves: shown.legal_moves,
      isBusy,
      advised: showsSolution ? [shown.solution] : [],
      note: shown.status === 'playing' ? note : undefined,
      controls: shown.status === 'playing' ? undefined : controls,
      play: (moves: string[]) => attempt(() => tryOut([...gestures, moves])),
      takeBack: () => attempt(() => tryOut(gestures.slice(0, -1))),
    },
  );
</script>

<svelte:head><title>{title}</title></svelte:head>

{#snippet note()}
  <p data-status="playing">
    {#if showsSolution}
      {adviceText(
        { move: shown!.solution, reason: { code: 'forced-win', details: {} } },
        study,
        scene!,
        host!.names,
      )}
    {:else}{t('puzzle-playing')}{/if}
  </p>
{/snippet}

{#snippet controls()}
  {const isSolved = $derived(shown!.status === 'solved')}
  <strong class={['grow', isSolved ? 'good' : 'bad']} role="status" data-status={shown!.status}>
    {t(`puzzle-${shown!.status}`)}
  </strong>
  {#if !isSolved}
    <button class="button primary" onclick={() => attempt(() => tryOut([]))}>
      {t('try-again')}
    </button>
  {:else if next}<a class="button primary" href="puzzles/{game}/{next}">{t('puzzle-next')}</a>{/if}
{/snippet}

{#if failure}
  <main><Failure error={failure} /></main>
{:else if scene && host}
  <Table {game} {ui} {scene} {host} version={gestures.length}>
    {#snippet tools()}<IconButton
        icon="hint"
        label={t('puzzle-solution')}
        key="H"
        onclick={reveal}
      />{/snippet}
    {#snippet menu()}
      <p>{t('puzzle-about')}</p>
      <a class="button" href="puzzles/{game}">{t('puzzles')}</a>
    {/snippet}
  </Table>
{/if}
