<script lang="ts">
  import { CUTS } from './gemArt';

  const GEMS = [
    ['blue', 62, 52, 2.1, -14],
    ['black', 290, 54, 2.1, 12],
    ['green', 112, 34, 2.6, -7],
    ['red', 228, 32, 2.6, 7],
    ['white', 159, 26, 3.5, 0],
  ] as const;
</script>

<svg viewBox="0 0 400 140" aria-hidden="true" stroke-linejoin="round">
  {#each { length: 11 }, ray (ray)}
    <path
      d="M200 150 188 -120h24z"
      fill="#ffe9a8"
      opacity="0.08"
      transform="rotate({ray * 16 - 80} 200 150)"
    />
  {/each}
  <path d="M0 140v-14c90-22 310-22 400 0v14z" fill="#571a33" />
  {#each GEMS as [gem, x, y, scale, tilt] (gem)}
    <g transform="translate({x} {y}) scale({scale}) rotate({tilt} 12 12)">
      <path
        d={CUTS[gem].outline}
        fill={CUTS[gem].base}
        stroke={CUTS[gem].dark}
        stroke-width="0.5"
      />
      <path d={CUTS[gem].shine} fill={CUTS[gem].light} opacity="0.6" />
      <path
        d={CUTS[gem].facets}
        fill="none"
        stroke={gem === 'white' ? CUTS[gem].dark : CUTS[gem].light}
        stroke-width="0.4"
      />
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    background: radial-gradient(at 50% 90%, #8a3d63, #24163a 75%);
  }
</style>
