<script lang="ts" module>
  const SKIES = ['#f3c98b', '#a9d3ea', '#f0b3a5', '#c9bdf0'];
  const SKYLINES = [
    'M0 50V32h7v-6h6v8h6V20l4-9 4 9v12h4a9 9 0 0 1 18 0h3V22h7v10h11v18z',
    'M0 50V34l6-6 6 6v-8h8v8h5V16l5-12 5 12v14h8l7-8 7 8v4h5V24h8v26z',
    'M0 50V30h5v-4h4v4h4v-4h4v10h8V24h-2l12-9 12 9h-2v12h7V18l3-7 3 7v14h12v18z',
  ];
</script>

<script lang="ts">
  import Bonus from '../../../jewels/art/Bonus.svelte';
  import { entries } from '../../../jewels/counts';
  import type { Gem } from '../../../jewels/types';
  import { n } from '../../../lib/i18n.svelte';
  import type { City } from '../types';
  import './tile.css';

  let { city }: { city: City } = $props();

  const { id } = $derived(city);
</script>

<span class="city goal-tile" data-spot="city-{id}" style:--sky={SKIES[id % 4]} aria-hidden="true">
  <svg viewBox="0 0 70 50" preserveAspectRatio="xMidYMid slice">
    <path d={SKYLINES[id % 3]} fill="#6b5a78" />
  </svg>
  <b class="figure" data-fact>{n(city.points)}+</b>
  <span class="needs">
    {#each entries(city.needs) as [gem, count] (gem)}<Bonus gem={gem as Gem} {count} />{/each}
    {#if city.any_one_colour}<span class="alike">
        <span data-fact>{n(city.any_one_colour)}</span>
      </span>{/if}
  </span>
</span>

<style>
  .city {
    background: linear-gradient(var(--sky), #fff4dc);
  }
  svg {
    width: 100%;
    height: 100%;
  }
  b {
    position: absolute;
    inset: 0 auto auto 0;
    padding: 0.08em 0.25em;
    border-radius: 0 0 0.3em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: max(13px, 24cqmin);
    line-height: 1;
  }
  .needs {
    gap: 0.12em;
    font-size: max(15px, min(33cqh, 17cqw));
  }
  .needs > :global(*) {
    box-shadow: 0 0 0 1px #fffc;
  }
  .alike {
    display: grid;
    place-items: end center;
    width: 1em;
    border-radius: 0.16em;
    background:
      linear-gradient(90deg, #1f62d0 25%, #12804a 0 50%, #c9283b 0 75%, #37313f 0) top / 100% 32%
        no-repeat,
      #fffaee;
    color: #2a2033;
    min-height: 1.32em;
  }
  .alike span {
    font-size: max(12px, 0.66em);
    font-weight: 700;
    line-height: 1.1;
  }
  /* A low tile holds its points and its cards side by side. */
  @container (height < 40px) {
    b {
      display: flex;
      align-items: center;
      height: 100%;
      padding: 0 1px;
      border-radius: 0;
    }
    .needs {
      inset: 0 1px 0 27px;
      align-items: center;
      gap: 1px;
      font-size: clamp(11px, min(62cqh, 20cqw - 7px), 20px);
    }
  }
</style>
