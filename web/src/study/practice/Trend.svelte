<!-- One figure from game to game. Time runs with the text. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { dateText } from '../words';

  interface Props {
    title: string;
    points: { at: number; value: number }[];
    format: (value: number) => string;
    /** The axis starts from nothing, and not from the least value. */
    isFromZero?: boolean;
  }
  let { title, points, format, isFromZero = false }: Props = $props();

  const [WIDTH, HEIGHT, MARGIN] = [300, 80, 5];
  const values = $derived(points.map(({ value }) => value));
  const [low, high] = $derived([isFromZero ? 0 : Math.min(...values), Math.max(...values)]);
  const x = (at: number) => MARGIN + ((WIDTH - 2 * MARGIN) * at) / (points.length - 1);
  const y = (value: number) =>
    HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * (high > low ? (value - low) / (high - low) : 0.5);
</script>

<section class="panel stack">
  <h2 class="row">
    <span class="grow">{title}</span>
    {#if points.length}<span class="figure">{format(values.at(-1)!)}</span>{/if}
  </h2>
  {#if points.length > 1}
    <div class="plot">
      <div class="axis soft"><span>{format(high)}</span><span>{format(low)}</span></div>
      <svg
        viewBox="0 0 {WIDTH} {HEIGHT}"
        role="img"
        aria-label={t('progress-trend', { first: format(values[0]), last: format(values.at(-1)!) })}
      >
        <polyline points={values.map((value, at) => `${x(at)},${y(value)}`).join(' ')} />
        {#each values as value, at (at)}<circle cx={x(at)} cy={y(value)} r="2.2" />{/each}
      </svg>
      <div class="row soft dates">
        <span class="grow">{dateText(points[0].at)}</span><span>{dateText(points.at(-1)!.at)}</span>
      </div>
    </div>
  {:else}<p class="soft">{t(points.length ? 'progress-one-game' : 'none-yet')}</p>{/if}
</section>

<style>
  .plot {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.2rem 0.4rem;
  }
  .axis {
    display: grid;
    align-content: space-between;
  }
  .dates {
    grid-column: 2;
  }
  svg {
    width: 100%;
    border-radius: 8px;
    background: var(--sunken);
    fill: var(--accent);
  }
  :global([dir='rtl']) svg {
    scale: -1 1;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }
</style>
