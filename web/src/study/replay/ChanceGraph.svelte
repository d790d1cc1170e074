<!-- Each seat's chance is a band, and together they fill the height. Time runs with the text. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { seatColour } from '../../table/seats';
  import type { ReviewEntry } from '../types';

  interface Props {
    entries: ReviewEntry[];
    /** The seats whose mistakes are marked. */
    told: number[];
    frame: number;
    last: number;
    goTo: (at: number) => void;
  }
  let { entries, told, frame, last, goTo }: Props = $props();

  const WIDTH = 300;
  const HEIGHT = 100;
  const x = (at: number) => (WIDTH * at) / Math.max(1, last);
  const top = ({ chances }: ReviewEntry, seat: number) =>
    HEIGHT * chances.slice(0, seat).reduce((all, chance) => all + chance, 0);

  /**
   * The SVG path of a seat's band. Each covers all below it, and the later ones are drawn over
   * that.
   */
  const band = (seat: number) =>
    `M0 ${HEIGHT}${entries.map((entry) => `L${x(entry.frame)} ${top(entry, seat)}`).join('')}V${HEIGHT}z`;

  function onpointerdown(event: PointerEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const along = (event.clientX - box.left) / box.width;
    goTo(Math.round(last * (document.dir === 'rtl' ? 1 - along : along)));
  }
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={t('review-graph')} {onpointerdown}>
  {#each entries[0].chances.keys() as seat (seat)}
    <path d={band(seat)} fill={seatColour(seat)} stroke="#fff" stroke-width="0.6" />
  {/each}
  {#each entries.filter((entry) => entry.is_mistake && told.includes(entry.seat!)) as entry (entry.frame)}
    <path d="M{x(entry.frame)} 8l-4-8h8z" fill="#7d1422" stroke="#fff" stroke-width="0.6" />
  {/each}
  <path d="M{x(frame)} 0V{HEIGHT}" stroke="#17121f" stroke-width="1.5" />
</svg>

<style>
  svg {
    width: 100%;
    border-radius: 8px;
    background: var(--sunken);
    cursor: pointer;
    pointer-events: auto;
  }
  :global([dir='rtl']) svg {
    scale: -1 1;
  }
</style>
