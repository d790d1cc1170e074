<!-- The analysis board: any seat's moves and any deal, with the engine's view of each position. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { layout } from '../../lib/layout.svelte';
  import { recall, remember } from '../../lib/storage';
  import { attempt } from '../../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import Failure from '../../ui/Failure.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { stepOf } from '../keys';
  import { winnersText } from '../replay/Ending.svelte';
  import Tray from '../Tray.svelte';
  import { CHANCE, type StudyTree } from '../types';
  import { namesOf } from '../words';
  import AnalysisPanel from './AnalysisPanel.svelte';
  import BestMoves from './BestMoves.svelte';
  import BoardDialogs, { type BoardDialog } from './BoardDialogs.svelte';
  import BoardMenu from './BoardMenu.svelte';
  import { Engine } from './engine.svelte';
  import { Keeper } from './keeper.svelte';
  import { Navigator } from './navigator.svelte';
  import { namesIn, nodesOf, recordOf, rootOf, type Node } from './tree.svelte';
  import Variations from './Variations.svelte';

  interface Props {
    id: string;
    tree: StudyTree;
    version: number | null;
    /** It has changes that the server lacks. */
    isDraft: boolean;
    ui: GameUi;
    study: StudyUi;
  }
  let { ui, study, ...given }: Props = $props();

  const MARKED_MOVES = 3;
  const { id, tree, version, isDraft } = untrack(() => given);
  const { game, start } = tree;
  const asked = new URLSearchParams(location.hash.slice(1));
  const root = rootOf(tree);
  let title = $state(tree.title);

  function askedNode(): Node {
    const decisions = root.sequel.slice(1).filter((node) => !node.isDeal);
    const ofFrame = (decisions[Number(asked.get('move')) - 1] ?? root).dealt;
    return asked.has('at') ? (root.descendants()[Number(asked.get('at')) - 1] ?? root) : ofFrame;
  }

  const keeper = new Keeper(id, version, () => ({
    ...tree,
    title,
    comment: root.comment,
    nodes: nodesOf(root),
  }));
  const onchange = () => keeper.noteChange();
  const navigator = new Navigator(start, askedNode(), onchange);
  navigator.drawsDeals = asked.get('deals') !== 'choose';
  const engine = new Engine();

  let failure = $state.raw<unknown>();
  let dialog = $state<'panel' | 'menu'>();
  let shows = $state<BoardDialog>();
  let anchor = $state(Math.max(0, Math.trunc(Number(asked.get('seat'))) || 0));
  let isEngineOn = $state(recall<boolean>('board-engine') ?? true);

  const { shown } = $derived(navigator);
  const mover = $derived(shown?.answer.to_move ?? null);
  const players = $derived(shown?.scene.view.players.length ?? 0);
  const names = $derived(namesOf(namesIn(start, players)));
  const drawing = $derived({ ui, study, names, view: shown!.scene.view });
  const path = $derived(
    `board/${keeper.id}#at=${root.descendants().indexOf(navigator.wanted) + 1}&seat=${anchor}` +
      (navigator.drawsDeals ? '' : '&deals=choose'),
  );

  onMount(() => {
    navigator.goTo(navigator.wanted).catch((error) => (failure = error));
    if (isDraft) onchange();
    return () => engine.consider();
  });
  $effect(() => history.replaceState(null, '', path));
  $effect(() => remember('board-engine', isEngineOn));
  $effect(() => {
    const node = isEngineOn && mover !== null && mover !== CHANCE ? shown?.node : undefined;
    untrack(() => engine.consider(node && { key: node, record: recordOf(start, node) }));
  });

  const goTo = (node: Node) => attempt(() => navigator.goTo(node));
  const play = (moves: string[], draws?: boolean) => attempt(() => navigator.play(moves, draws));

  function step(by: number) {
    const { wanted, drawsDeals } = navigator;
    const next = wanted.children.at(0);
    if (by > 0 && next) void goTo(next.isDeal && !drawsDeals ? next : next.dealt);
    if (by < 0) void goTo(wanted.isDeal && !drawsDeals ? wanted.parent! : wanted.previous);
  }

  function drawOne() {
    const { deals } = shown!.answer;
    let left = Math.random();
    void play([(deals.find(({ chance }) => (left -= chance) < 0) ?? deals[0]).move], false);
  }

  const best = $derived(engine.analysis?.moves.slice(0, MARKED_MOVES) ?? []);
  const host: Host | undefined = $derived(
    shown && {
      title:
        mover === null
          ? t('game-over')
          : mover === CHANCE
            ? t('board-deal-due')
            : layout.hasSide
              ? t('turn-of', { name: names[mover] })
              : names[mover],
      names,
      anchor: anchor % players,
      legalMoves: shown.answer.legal_moves,
      isBusy: navigator.isBusy,
      advised: best.slice(0, 1).map(({ move }) => move),
      rated: best,
      note: shown.node.comment || (isEngineOn && mover !== null) ? note : undefined,
      controls: mover === null ? ended : undefined,
      play: (moves: string[]) => play(moves),
      takeBack: () => step(-1),
    },
  );
</script>

<svelte:window onkeydowncapture={(event) => step(stepOf(event))} />
<svelte:head><title>{title || t('board-title', { game: t(`game-${game}`) })}</title></svelte:head>

{#snippet note()}
  {#if shown!.node.comment}
    <button class="comment clip" dir="auto" onclick={() => (dialog = 'panel')}>
      {shown!.node.comment}
    </button>
  {/if}
  {#if isEngineOn && mover !== null}<BestMoves {engine} moves={best} {play} {...drawing} />{/if}
{/snippet}

{#snippet ended()}
  {const { places } = $derived(shown!.answer)}
  <strong class="grow" data-result>
    {winnersText(
      [...places.keys()].filter((seat) => places[seat] === 1),
      names,
    )}
  </strong>
  <button class="button" onclick={() => (shows = 'score')}>{t('show-result')}</button>
{/snippet}

{#snippet analysing(close: () => void)}
  <div class="stack">
    <AnalysisPanel
      {engine}
      bind:isOn={isEngineOn}
      play={(moves) => (close(), play(moves))}
      {...drawing}
    />
    <Variations {root} current={navigator.wanted} {goTo} {onchange} onchosen={close} {...drawing} />
  </div>
{/snippet}

{#if failure}
  <main><Failure error={failure} /></main>
{:else if shown && host}
  <Table
    {game}
    {ui}
    scene={shown.scene}
    {host}
    version={shown.node.line.length}
    panel={{ title: title || t('board'), icon: 'branch', content: analysing }}
    bind:dialog
  >
    {#snippet tools()}
      <span class="steps" data-repeats>
        <IconButton
          icon="back"
          label={t('replay-back')}
          disabled={!navigator.wanted.parent}
          onclick={() => step(-1)}
        />
        <IconButton
          icon="next"
          label={t('replay-next')}
          disabled={!navigator.wanted.children.length}
          onclick={() => step(1)}
        />
      </span>
    {/snippet}
    {#snippet menu(close)}
      <BoardMenu
        {keeper}
        {navigator}
        {game}
        {study}
        {names}
        record={recordOf(start, shown.node)}
        bind:title
        bind:anchor
        open={(chosen) => (close(), (shows = chosen))}
      />
    {/snippet}
    {#if mover === CHANCE}
      <Tray title={t('board-which-deal')}>
        <div class="row wrap">
          <button class="button" onclick={drawOne}>{t('board-draw')}</button>
          <button class="button" onclick={() => play([], true)}>{t('board-draw-all')}</button>
        </div>
        <study.Picker
          moves={shown.answer.deals.map(({ move }) => move)}
          view={shown.scene.view}
          choose={(move) => play([move], false)}
        />
      </Tray>
    {/if}
    <BoardDialogs bind:shows {keeper} {shown} {game} {start} {path} {ui} {names} />
  </Table>
{/if}

<style>
  .steps {
    display: contents;
  }
  .comment {
    display: block;
    width: 100%;
    min-height: 24px;
    font-style: italic;
    text-align: start;
  }
</style>
