<!-- A rating against time. It runs left to right in every language, as graphs do. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { RatingPoint } from '../../lib/openapi';
  import { dateOf } from '../../lib/times';

  let { points }: { points: RatingPoint[] } = $props();

  const STEP = 50;
  const ratings = $derived(points.map((point) => point.rating));
  const low = $derived(Math.floor((Math.min(...ratings) - 1) / STEP) * STEP);
  const high = $derived(Math.ceil((Math.max(...ratings) + 1) / STEP) * STEP);
  const [first, last] = $derived([points[0], points.at(-1)!]);
  const x = (point: RatingPoint) => (100 * (point.at - first.at)) / (last.at - first.at || 1);
  const y = (point: RatingPoint) => (100 * (high - point.rating)) / (high - low);
  const line = $derived(points.map((point) => `${x(point)},${y(point)}`).join(' '));

  let pointed = $state.raw<RatingPoint>();

  function point({ currentTarget, clientX }: PointerEvent) {
    const box = (currentTarget as Element).getBoundingClientRect();
    const distance = (point: RatingPoint) =>
      Math.abs(x(point) - (100 * (clientX - box.left)) / box.width);
    pointed = points.reduce((best, point) => (distance(point) <= distance(best) ? point : best));
  }
</script>

<figure dir="ltr">
  <div class="scale soft" aria-hidden="true"><span>{n(high)}</span><span>{n(low)}</span></div>
  <div
    class="plot"
    role="img"
    aria-label={t('rating-graph', {
      first: n(first.rating),
      last: n(last.rating),
      best: n(Math.max(...ratings)),
    })}
    onpointermove={point}
    onpointerdown={point}
    onpointerleave={(event) => event.pointerType === 'mouse' && (pointed = undefined)}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points="0,100 {line} 100,100" /><polyline points={line} />
    </svg>
    <span class="dot" style:left="{x(pointed ?? last)}%" style:top="{y(pointed ?? last)}%"></span>
  </div>
  <figcaption class="soft">
    {#if pointed}<bdi>{dateOf(pointed.at)}</bdi><strong>{n(pointed.rating)}</strong>
    {:else}<bdi>{dateOf(first.at)}</bdi><bdi>{dateOf(last.at)}</bdi>{/if}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template: 8rem auto / auto minmax(0, 1fr);
    gap: 0.3rem 0.5rem;
    margin: 0;
  }
  .scale,
  figcaption {
    display: flex;
    justify-content: space-between;
  }
  .scale {
    flex-direction: column;
  }
  figcaption {
    grid-column: 2;
  }
  .plot {
    position: relative;
    border-block: 1px solid var(--line);
    touch-action: pan-y;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polygon {
    fill: var(--lit);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .dot {
    position: absolute;
    width: 10px;
    height: 10px;
    margin: -5px;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
