<!-- The game at a glance, for the home page. -->
<script lang="ts">
  import Building from './art/Building.svelte';
  import { RANK_SHADES } from './art/palette';
  import Portrait from './art/Portrait.svelte';

  const TOWN = [
    ['market', 'green', -4],
    ['cathedral', 'blue', 58],
    ['palace', 'yellow', 128],
    ['school-of-magic', 'purple', 200],
    ['fortress', 'red', 268],
    ['town-hall', 'green', 332],
  ] as const;
  const CAST = [
    ['assassin', 1],
    ['king', 4],
    ['warlord', 8],
  ] as const;
</script>

<svg viewBox="0 0 400 160" aria-hidden="true">
  <circle cx="352" cy="34" r="16" fill="#fff3cf" opacity="0.9" />
  {#each TOWN as [card, colour, x] (card)}
    <g transform="translate({x} 86) scale(1.25)"><Building {card} {colour} hasGround={false} /></g>
  {/each}
  <path d="M0 160v-10h400v10z" fill="#0006" />
  {#each CAST as [character, rank], index (character)}
    <g
      transform="translate({112 + index * 60} {index === 1 ? 12 : 22}) rotate({index * 9 -
        9} 30 80)"
    >
      <rect
        width="60"
        height="74"
        rx="5"
        fill={RANK_SHADES[rank - 1].sky}
        stroke={RANK_SHADES[rank - 1].deep}
        stroke-width="2"
      />
      <g transform="translate(0 8)"><Portrait {character} /></g>
      <rect y="68" width="60" height="6" rx="2" fill={RANK_SHADES[rank - 1].deep} />
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
  }
</style>
