<!-- The game at a glance, for the home page. -->
<script lang="ts">
  import { sprite } from '../../ui/sprites';
  import { drawBuilding, drawPortrait } from './art/images';
  import { RANK_SHADES } from './art/palette';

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

  function drawCard([character, rank]: (typeof CAST)[number], index: number): string {
    const { sky, deep } = RANK_SHADES[rank - 1];
    const place = `translate(${112 + index * 60} ${index === 1 ? 12 : 22})`;
    return `<g transform="${place} rotate(${index * 9 - 9} 30 80)">
      <rect width="60" height="74" rx="5" fill="${sky}" stroke="${deep}" stroke-width="2"/>
      <g transform="translate(0 8)">${drawPortrait(character)}</g>
      <rect y="68" width="60" height="6" rx="2" fill="${deep}"/>
    </g>`;
  }

  const image = sprite('citadels cover', '0 0 400 160', () =>
    [
      '<circle cx="352" cy="34" r="16" fill="#fff3cf" opacity="0.9"/>',
      ...TOWN.map(
        ([card, colour, x]) =>
          `<g transform="translate(${x} 86) scale(1.25)">${drawBuilding(card, colour)}</g>`,
      ),
      '<path d="M0 160v-10h400v10z" fill="#0006"/>',
      ...CAST.map(drawCard),
    ].join(''),
  );
</script>

<span style:background-image={image}></span>

<style>
  span {
    display: block;
    width: 100%;
    aspect-ratio: 400 / 160;
    background-size: cover;
  }
</style>
