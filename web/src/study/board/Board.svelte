<!-- The analysis board: any seat's moves and any deal, with the engine's view of each position. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { winnersText } from '../../lib/results';
  import { linkParts, showAddress } from '../../lib/router.svelte';
  import { layout } from '../../lib/layout.svelte';
  import { Slot } from '../../lib/store';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { stepOf } from '../keys';
  import Tray from '../Tray.svelte';
  import { CHANCE } from '../types';
  import Unanswered from '../Unanswered.svelte';
  import { namesOf } from '../words';
  import AnalysisPanel from './AnalysisPanel.svelte';
  import BestMoves from './BestMoves.svelte';
  import BoardDialogs, { type BoardDialog } from './BoardDialogs.svelte';
  import BoardMenu from './BoardMenu.svelte';
  import { Engine } from './engine.svelte';
  import type { Keeper } from './keeper.svelte';
  import { Navigator } from './navigator.svelte';
  import SaveFailure from './SaveFailure.svelte';
  import type { Node } from './tree.svelte';
  import Variations from './Variations.svelte';

  let { ui, study, ...given }: { keeper: Keeper; ui: GameUi; study: StudyUi } = $props();

  const MARKED_MOVES = 3;
  const keeper = untrack(() => given.keeper);
  const { game, root } = keeper.study;
  const asked = linkParts();
  const engineSwitch = new Slot<boolean>('board-engine');
  const engine = new Engine();
  const navigator = new Navigator(keeper);
  const { session } = navigator;
  navigator.drawsDeals = asked.get('deals') !== 'choose';

  let dialog = $state<'panel' | 'menu'>();
  let shows = $state<BoardDialog>();
  let anchor = $state(Math.max(0, Math.trunc(Number(asked.get('seat'))) || 0));
  let isEngineOn = $state(engineSwitch.read() ?? true);

  const { shown } = $derived(session);
  const { title } = $derived(keeper.study);
  const mover = $derived(shown?.answer.to_move ?? null);
  // Each answer repeats the names. Compared as text, they do not make each step redraw the tree.
  const givenNames = $derived(JSON.stringify(shown?.answer.names ?? []));
  const names = $derived(namesOf(JSON.parse(givenNames)));
  const comments = $derived(shown?.answer.node.comments ?? []);
  const drawing = $derived({ ui, study, names, view: shown!.scene.view });
  const path = $derived(
    `board/${keeper.id}#node=${navigator.node.key}&seat=${anchor}` +
      (navigator.drawsDeals ? '' : '&deals=choose'),
  );

  onMount(() => {
    const node = keeper.study.nodeAsked(asked);
    if (!node) showToast(t('board-move-gone'));
    void navigator.open(node ?? root.dealt);
    return () => (engine.consider(), keeper.close());
  });
  $effect(() => showAddress(path));
  $effect(() => keeper.followOtherTabs());
  $effect(() => void engineSwitch.write(isEngineOn));
  $effect(() => {
    const node = isEngineOn && mover !== null && mover !== CHANCE ? shown?.answer.node : undefined;
    untrack(() => engine.consider(node && { key: node, record: keeper.study.recordAt(node) }));
  });

  const onchange = () => keeper.noteChange();
  const goTo = (node: Node) => attempt(() => navigator.goTo(node));
  const play = (moves: string[], draws?: boolean) => attempt(() => navigator.play(moves, draws));

  function step(by: number) {
    const { node, drawsDeals } = navigator;
    const next = node.children.at(0);
    if (by > 0 && next) void goTo(next.isDeal && !drawsDeals ? next : next.dealt);
    if (by < 0) void goTo(node.isDeal && !drawsDeals ? node.parent! : node.previous);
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
              : names[mover].label,
      names,
      anchor: anchor % names.length,
      legalMoves: shown.answer.legal_moves,
      isBusy: session.isBusy,
      advised: best.slice(0, 1).map(({ move }) => move),
      rated: best,
      note: comments.length || keeper.failure || (isEngineOn && mover !== null) ? note : undefined,
      controls: mover === null ? ended : undefined,
      play: (moves: string[]) => play(moves),
      takeBack: () => step(-1),
    },
  );
</script>

<svelte:window onkeydowncapture={(event) => step(stepOf(event))} />
<svelte:head><title>{title || t('board-title', { game: t(`game-${game}`) })}</title></svelte:head>

{#snippet commentary()}
  {#if comments.length}
    <button class="comment" dir="auto" data-comments onclick={() => (dialog = 'panel')}>
      <span>{comments.join('\n')}</span>
    </button>
  {/if}
{/snippet}

{#snippet note()}
  {#if keeper.failure}<SaveFailure failure={keeper.failure} />{/if}
  {@render commentary()}
  {#if isEngineOn && mover !== null}<BestMoves {engine} moves={best} {play} {...drawing} />{/if}
{/snippet}

{#snippet ended()}
  {const { places } = $derived(shown!.answer)}
  <strong class="grow" data-result>
    {winnersText(names.filter((_, seat) => places[seat] === 1))}
  </strong>
  <button class="button" onclick={() => (shows = 'score')}>{t('show-result')}</button>
{/snippet}

{#snippet analysing(close: () => void)}
  <div class={['stack', { fills: layout.hasSide }]}>
    <AnalysisPanel
      {engine}
      bind:isOn={isEngineOn}
      play={(moves) => (close(), play(moves))}
      {...drawing}
    />
    <Variations
      {root}
      current={navigator.node}
      {goTo}
      {onchange}
      onchosen={close}
      {ui}
      {study}
      {names}
      view={drawing.view}
    />
  </div>
{/snippet}

<Unanswered {session} />
{#if shown && host}
  <Table
    {game}
    {ui}
    scene={shown.scene}
    {host}
    version={shown.answer.node.line.length}
    panel={{ title: title || t('board'), icon: 'branch', content: analysing, isWide: true }}
    bind:dialog
  >
    {#snippet tools()}
      <span class="steps" data-repeats>
        <IconButton
          icon="back"
          label={t('replay-back')}
          disabled={!navigator.node.parent}
          onclick={() => step(-1)}
        />
        <IconButton
          icon="next"
          label={t('replay-next')}
          disabled={!navigator.node.children.length}
          onclick={() => step(1)}
        />
      </span>
    {/snippet}
    {#snippet menu(close)}
      <BoardMenu
        {keeper}
        {navigator}
        {study}
        {names}
        bind:anchor
        open={(chosen) => (close(), (shows = chosen))}
      />
    {/snippet}
    {#if mover === CHANCE}
      <Tray title={t('board-which-deal')}>
        {@render commentary()}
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
    <BoardDialogs
      bind:shows
      {keeper}
      placed={shown.answer}
      scene={shown.scene}
      {path}
      {ui}
      {names}
    />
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
  .comment span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 1);
    line-clamp: var(--lines, 1);
  }
  :global(.desk) .comment {
    --lines: 2;
  }
  .fills {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    min-height: 0;
  }
</style>
