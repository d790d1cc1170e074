<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Medal from '../table/Medal.svelte';
  import ChanceGraph from './ChanceGraph.svelte';
  import type { Review } from './review.svelte';
  import { percent } from './words';

  interface Props {
    review: Review;
    names: string[];
    frame: number;
    last: number;
    goTo: (frame: number) => void;
    /** A move was chosen, and the board should be seen. */
    onchosen: () => void;
  }
  let { review, names, frame, last, goTo, onchosen }: Props = $props();

  const MOST_LISTED = 8;
  const LEAST_LISTED = 0.03;
  const { entries } = $derived(review);
  const sum = (values: number[]) => values.reduce((all, own) => all + own, 0);
  const luck = (seat: number) => sum(entries.map((entry) => entry.luck[seat]));
  const loss = (seat: number) => sum(entries.map((own) => (own.seat === seat ? own.loss! : 0)));
  const costly = $derived(
    entries
      .filter((entry) => entry.loss! >= LEAST_LISTED)
      .toSorted((a, b) => b.loss! - a.loss!)
      .slice(0, MOST_LISTED),
  );
</script>

<div class="stack">
  {#if review.isRunning}
    <progress max={last + 1} value={entries.length} aria-label={t('review')}></progress>
  {:else if entries.length <= last}
    <button class="button primary" onclick={() => review.start()}>{t('review-start')}</button>
  {/if}
  {#if entries.length}
    <ChanceGraph {entries} {frame} {last} {goTo} />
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
            <td><span class="figure">{percent(luck(seat), 'exceptZero')}</span></td>
            <td><span class="figure">{percent(-loss(seat), 'exceptZero')}</span></td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">{t('review-about')}</p>
    <h3>{t('review-costliest')}</h3>
    {#each costly as entry (entry.frame)}
      <button
        class={['button', { danger: entry.is_mistake }]}
        data-costly={entry.frame}
        onclick={() => (goTo(entry.frame - 1), onchosen())}
      >
        {t('review-entry', {
          move: entry.frame,
          name: names[entry.seat!],
          loss: percent(entry.loss!),
        })}
      </button>
    {:else}<p class="soft">{t('none-yet')}</p>{/each}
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
</style>
