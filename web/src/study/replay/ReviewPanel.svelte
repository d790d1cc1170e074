<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import type { CommonView, GameUi, StudyUi } from '../../table/contract';
  import Medal from '../../table/Medal.svelte';
  import MoveLine from '../MoveLine.svelte';
  import MoveSketch from '../MoveSketch.svelte';
  import { CHANCE, type PlayedMove, type ReviewEntry } from '../types';
  import { percent } from '../words';
  import ChanceGraph from './ChanceGraph.svelte';
  import { costText, critiqueOf, type Review, whyText } from './review.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    review: Review;
    game: string;
    names: Person[];
    frame: number;
    last: number;
    ui: GameUi;
    study: StudyUi;
    view: CommonView;
    /** The seats whose mistakes are listed. */
    told: number[];
    start: () => void;
    /** Practises the game's mistakes, or only those of some frames. */
    learn?: (frames?: number[]) => void;
    goTo: (frame: number) => void;
    /** Called when a move is chosen, so that the page can bring the board into view. */
    onchosen: () => void;
  }
  let {
    review,
    game,
    names,
    frame,
    last,
    told = $bindable(),
    start,
    learn,
    goTo,
    onchosen,
    ui,
    study,
    view,
  }: Props = $props();

  const { entries } = $derived(review);
  const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);
  const movesOf = (seat: number) => entries.filter((entry) => entry.seat === seat);
  const aMove = (seat: number, total: number, sign?: 'exceptZero') =>
    movesOf(seat).length ? percent(total / movesOf(seat).length, sign, 1) : '–';
  const luck = (seat: number) => sum(entries.map((entry) => entry.luck[seat]));
  const loss = (seat: number) => sum(movesOf(seat).map((entry) => entry.loss!));
  const mistakes = $derived(
    entries
      .filter((entry) => entry.critique && told.includes(entry.seat!))
      .toSorted((a, b) => b.loss! - a.loss!),
  );
  const setbacks = $derived(entries.filter((entry) => entry.setback && told.includes(entry.seat!)));
  const left = $derived(review.provisional(told).length);
  const summaries = $derived(review.summaries.filter(({ seat }) => told.includes(seat)));
  const decided = (line: PlayedMove[]) =>
    line.filter(({ seat }) => seat !== CHANCE).map(({ move }) => move);
  const show = (wanted: number) => (goTo(wanted - 1), onchosen());
  const foreign = $derived(entries.filter((entry) => entry.played_by).length);
  const judged = $derived([...names.keys()].filter((seat) => movesOf(seat).length));
</script>

{#snippet remark(entry: ReviewEntry)}
  {const { why, line, best_line } = $derived(critiqueOf(entry)!)}
  {const checked = $derived(why.lines)}
  <button
    class="mistake"
    data-costly={entry.frame}
    aria-current={entry.frame === frame + 1}
    onclick={() => show(entry.frame)}
  >
    <strong class={{ bad: entry.is_mistake }}>
      {t('review-entry', { move: entry.frame, name: names[entry.seat!], loss: costText(entry) })}
      {#if entry.is_provisional}<span class="soft">{t('review-provisional')}</span>{/if}
    </strong>
    <span>
      {whyText(entry, study, names)}
      <span class="good">
        {t('review-instead')}
        <MoveSketch move={entry.best!} {names} {ui} {study} {view} />
      </span>
    </span>
    {#if entry.frame === frame + 1}
      <span class="soft">{t('review-line-played')}</span>
      <MoveLine moves={checked ? decided(checked.played) : line} {names} {ui} {study} {view} />
      <span class="soft">{t('review-line-better')}</span>
      <MoveLine moves={checked ? decided(checked.best) : best_line} {names} {ui} {study} {view} />
    {/if}
  </button>
{/snippet}

<div class="stack">
  {#if review.isRunning}
    <progress max={last + 1} value={entries.length} aria-label={t('review')}></progress>
  {:else if !review.isWhole || (left && !review.isRefining)}
    <button class="button primary" onclick={start}>{t('review-start')}</button>
  {/if}
  {#each summaries as summary (summary.seat)}
    {const mayPractise = $derived(summary.focus?.frames.some((at) => entries[at].critique))}
    <Summary
      {summary}
      {names}
      {game}
      {show}
      isNamed={told.length > 1}
      practise={mayPractise ? learn : undefined}
    />
  {/each}
  {#if entries.length}
    <ChanceGraph {entries} {told} {frame} {last} {goTo} />
    <table>
      <thead>
        <tr>
          <th>{t('player')}</th><th>{t('review-chance')}</th><th>{t('review-luck')}</th>
          <th>{t('review-skill')}</th>
        </tr>
      </thead>
      <tbody>
        {#each names as name, seat (seat)}
          <tr>
            <th scope="row">
              <span class="row"><Medal {seat} /><bdi class="clip">{name}</bdi></span>
            </th>
            <td>{entries[frame] ? percent(entries[frame].chances[seat]) : ''}</td>
            <td><span class="figure">{aMove(seat, luck(seat), 'exceptZero')}</span></td>
            <td>
              <span class="figure">
                {review.provisional([seat]).length ? '≈' : ''}{aMove(seat, loss(seat))}
              </span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <label class="field">
      {t('review-whose')}
      <select
        value={told.length === 1 ? String(told[0]) : 'all'}
        onchange={({ currentTarget: { value } }) =>
          (told = value === 'all' ? [...names.keys()] : [Number(value)])}
      >
        {#each names as name, seat (seat)}
          {#if judged.includes(seat) || told.includes(seat)}
            <option value={String(seat)}>{name}</option>
          {/if}
        {/each}
        <option value="all">{t('review-everybody')}</option>
      </select>
    </label>
    {#if learn && review.isWhole && mistakes.length}
      <button class="button primary" onclick={() => learn()}>
        {t('practice-learn')} ({n(mistakes.length)})
      </button>
    {/if}
    {#if review.isRefining && left}
      <p class="soft" data-refining>{t('review-refining', { count: left })}</p>
    {/if}
    {#each mistakes as entry (entry.frame)}{@render remark(entry)}{/each}
    {#if setbacks.length}
      <p class="soft">{t('review-decided')}</p>
      {#each setbacks as entry (entry.frame)}{@render remark(entry)}{/each}
    {:else if review.isWhole && !left && !mistakes.length}<p>{t('review-flawless')}</p>{/if}
    {#if foreign}<p class="soft" data-not-judged>
        {t('review-not-judged', { count: foreign })}
      </p>{/if}
    <p class="soft">{t('review-about')}</p>
  {/if}
</div>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  tbody th {
    width: 42%;
    max-width: 0;
  }
  th .row {
    gap: 0.3em;
  }
  table {
    font-size: max(13px, 0.9em);
  }
  .mistake {
    display: grid;
    gap: 0.25em;
    width: 100%;
    padding: 0.45em 0.6em;
    border: 1px solid var(--line);
    border-radius: 10px;
    text-align: start;
  }
  .mistake strong .soft {
    font-weight: 400;
  }
  .mistake[aria-current='true'] {
    background: var(--noted);
  }
</style>
