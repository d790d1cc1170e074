<!-- A chapter's position. Only the first move counts, and the table stays as it was. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { MeasuredChapter, Strategy } from '../../lib/openapi';
  import { Person } from '../../lib/person';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { sceneAfter } from '../frames';
  import type { Frame } from '../types';
  import { namesAround, percent } from '../words';
  import { addressOf } from './words';

  interface Props {
    game: string;
    guide: Strategy;
    chapter: MeasuredChapter;
    frame: Frame & { legal_moves: string[] };
    ui: GameUi;
    study: StudyUi;
  }
  let { game, guide, chapter, frame, ui, study }: Props = $props();

  // A move that wins this much less often than the answer is not called a mistake.
  const CLOSE = 0.04;

  let tried = $state<string>();
  let isShown = $state(false);
  let tries = $state(0);

  const { answer, instead, chances } = $derived(chapter.position);
  const id = $derived(`strategy-${game}-${chapter.name}`);
  const next = $derived(guide.chapters[guide.chapters.indexOf(chapter) + 1]);
  const isExplained = $derived(isShown || tried === answer);
  const scene = $derived(sceneAfter(undefined, frame));
  const seat = $derived(frame.view.seat!);
  const names = $derived(
    namesAround(seat, frame.view.players.length).map((name, at, all) =>
      all.length === 2 && at !== seat ? new Person(t('rival'), 'masculine') : name,
    ),
  );

  function play([move]: string[]) {
    [tried, tries] = [move, tries + 1];
  }

  const host: Host = $derived({
    title: t('strategy-chapter', { number: guide.chapters.indexOf(chapter) + 1 }),
    names,
    anchor: seat,
    legalMoves: tried || isShown ? [] : frame.legal_moves,
    advised: isExplained ? [answer] : [],
    rated: isExplained ? [answer, instead].map((move) => ({ move, chance: chances[move] })) : [],
    note: tried || isShown ? undefined : note,
    controls: tried || isShown ? controls : undefined,
    play,
  });
</script>

<svelte:head><title>{t(id)}</title></svelte:head>

{#snippet note()}
  <p data-status="playing">{t(`${id}-task`)}</p>
{/snippet}

{#snippet controls()}
  {const status = $derived(tried === answer ? 'solved' : isShown ? 'shown' : 'failed')}
  <p class="outcome" role="status" data-status={status}>
    {#if status === 'solved'}
      <strong class="good">{t('strategy-right')}</strong>
    {:else if isShown}
      <strong>{t('strategy-answer', { move: study.describeMove(answer, names) })}</strong>
    {:else}
      {const isClose = $derived(chances[tried!] >= chances[answer] - CLOSE)}
      <strong class={{ bad: !isClose }}>
        {t(isClose ? 'strategy-also' : 'strategy-wrong', { chance: percent(chances[tried!]) })}
      </strong>
    {/if}
    {#if isExplained}
      {t(`${id}-why`)}
      {t('strategy-chances', {
        chance: percent(chances[answer]),
        other: percent(chances[instead]),
      })}
    {/if}
  </p>
  {#if isExplained}
    <a class="button primary" href={next ? addressOf(game, next.name) : `strategy/${game}`}>
      {t(next ? 'strategy-next' : 'strategy-back')}
    </a>
  {:else}
    <button class="button" onclick={() => (isShown = true)}>{t('strategy-show')}</button>
    <button class="button primary" onclick={() => (tried = undefined)}>{t('try-again')}</button>
  {/if}
{/snippet}

<!-- The board is drawn afresh after each try, to drop its selection. -->
{#key `${tries} ${isShown}`}
  <Table {game} {ui} {scene} {host} version={tries}>
    {#snippet tools()}<IconButton
        icon="hint"
        label={t('strategy-show')}
        key="H"
        onclick={() => (isShown = true)}
      />{/snippet}
    {#snippet menu()}
      <p>{t(id)}</p>
      <a class="button" href={addressOf(game, chapter.name)}>{t('strategy-back')}</a>
    {/snippet}
  </Table>
{/key}

<style>
  .outcome {
    flex: 1 1 100%;
  }
</style>
