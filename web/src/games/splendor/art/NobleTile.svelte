<script lang="ts" module>
  const ROBES = ['#8d2440', '#24508f', '#1f6b4e', '#5b3591'];
  const SKINS = ['#f0c9a0', '#c98f62', '#8d5a3a', '#e2b184', '#a9714a'];
  const HEADWEAR = [
    'M19 15l-1-9 5 4 4-6 4 6 5-4-1 9z',
    'M17 18c-3-9 5-13 10-13s13 4 10 13c-6-4-14-4-20 0zm10-13 3-4 1 5z',
    'M15 15c3-8 19-10 25-3-4 4-16 5-25 3z',
    'M17 32c-3-14 0-24 10-24s13 10 10 24l-3-2c2-10-1-15-7-15s-9 5-7 15z',
    'M19 16 22 3h10l3 13z',
  ];
</script>

<script lang="ts">
  import Bonus from '../../../jewels/art/Bonus.svelte';
  import { entries } from '../../../jewels/counts';
  import type { Gem } from '../../../jewels/types';
  import { n } from '../../../lib/i18n.svelte';
  import type { Noble } from '../types';
  import './tile.css';

  let { noble }: { noble: Noble } = $props();

  const { id } = $derived(noble);
</script>

<span class="noble goal-tile" data-spot="noble-{id}" aria-hidden="true">
  <svg class="portrait" viewBox="0 0 54 46" preserveAspectRatio="xMidYMin meet">
    <path d="M6 60c0-18 8-26 21-26s21 8 21 26z" fill={ROBES[id % 4]} />
    <path d="m18 35 9 7 9-7-4-4H22z" fill="#fff6e2" />
    <ellipse cx="27" cy="22" rx="8" ry="10" fill={SKINS[(id * 2) % 5]} />
    {#if id % 3 === 0}
      <path d="M19.5 25q7.5 5 15 0c0 6-4 10-7.5 11-3.5-1-7.5-5-7.5-11z" fill="#3b2a24" />
    {/if}
    <path d="M23 21.5h2m4 0h2" stroke="#2a1a14" stroke-width="1.2" stroke-linecap="round" />
    <path d={HEADWEAR[id % 5]} fill={id % 5 ? ROBES[(id + 1) % 4] : '#d19a1e'} />
  </svg>
  <b class="worth" data-fact>{n(noble.points)}</b>
  <span class="needs">
    {#each entries(noble.needs) as [gem, count] (gem)}<Bonus gem={gem as Gem} {count} />{/each}
  </span>
</span>

<style>
  .noble {
    background: radial-gradient(at 60% 30%, #fbeec8, #d5b06a);
  }
  .portrait {
    width: 100%;
    height: 72%;
    overflow: visible;
  }
  .worth {
    position: absolute;
    inset-block-start: 4cqh;
    inset-inline-start: 6cqw;
    color: #2e1f00;
    font-size: max(13px, 24cqmin);
    line-height: 1;
  }
  .needs {
    gap: 0.14em;
    font-size: max(15px, min(29cqh, 26cqw));
  }
  /* A low tile has no room for the portrait, and holds its figures side by side. */
  @container (height < 40px) {
    .portrait {
      display: none;
    }
    .worth {
      inset-block-start: calc(50% - 0.5em);
      inset-inline-start: 3px;
    }
    .needs {
      inset-block: 0;
      inset-inline: 11px 2px;
      align-items: center;
      gap: 1px;
      font-size: clamp(13px, min(62cqh, 33cqw - 6px), 20px);
    }
  }
</style>
