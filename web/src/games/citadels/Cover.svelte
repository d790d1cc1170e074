<script lang="ts">
  import { drawPart } from './art/buildings';
  import { INKS, SHADES } from './art/palette';

  const TOWN = [
    ['green', 20, 'gable 8 20 15 door, awning 34 20 13 open'],
    ['purple', 88, 'spire 8 10 24, dome 24 22 20 door'],
    ['blue', 236, 'hip 26 28 14, spire 14 12 28 door'],
    ['red', 300, 'fort 12 40 13 gate, fort 34 12 26'],
    ['yellow', 148, 'onion 22 16 38, fort 14 32 20 gate, spire 5 10 29, spire 45 10 29'],
  ] as const;
</script>

<svg viewBox="0 0 400 140" aria-hidden="true" stroke-linejoin="round">
  <circle cx="330" cy="38" r="17" fill="#fff3cf" />
  <path d="M0 140V96q70-42 150-12t250-16v72z" fill="#3b2a5c" opacity="0.6" />
  {#each TOWN as [colour, x, parts] (colour)}
    <g transform="translate({x} 34) scale(1.75)" stroke="#2a2033" stroke-width="0.4">
      {#each parts.split(', ').flatMap(drawPart) as { ink, path }, index (index)}
        <path d={path} fill={ink === 'roof' ? SHADES[colour].roof : INKS[ink]} />
      {/each}
    </g>
  {/each}
  <path d="M0 140v-15h400v15z" fill="#24163a" />
</svg>

<style>
  svg {
    width: 100%;
    background: linear-gradient(#27306b, #a8567a 65%, #f0a868);
  }
</style>
