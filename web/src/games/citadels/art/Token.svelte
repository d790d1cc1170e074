<script lang="ts" module>
  const TOKENS = {
    coin: ['#f2c037', 'M1 8a7 7 0 1 0 14 0A7 7 0 1 0 1 8M4 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0'],
    cards: ['#8468c4', 'M3 1.5h10v13H3zM8 5l2.2 3L8 11 5.8 8z'],
    crown: ['#f2c037', 'M2 13.5 1 3.5l4 3.5 3-5.5L11 7l4-3.5-1 10z'],
    city: ['#b9b2b8', 'M2 14.5V2h2.6v2h2.1V2h2.6v2h2.1V2H14v12.5h-4V10H6v4.5z'],
    shield: ['#4f8fe0', 'M8 1l6 2v5q0 5-6 7-6-2-6-7V3z'],
    killed: [
      '#e5404f',
      'M1 3.5 3.5 1 8 5.5 12.5 1 15 3.5 10.5 8 15 12.5 12.5 15 8 10.5 3.5 15 1 12.5 5.5 8z',
    ],
    robbed: ['#f2c037', 'M5 1h6L9.5 4q6.5 4 4 11h-11q-2.5-7 4-11z'],
    bewitched: ['#b98cff', 'M10 1a7 7 0 1 0 5 10.5A6 6 0 0 1 10 1z'],
    warrant: ['#fbf1dc', 'M2 1.5h12v13H2zM5 5h6M5 8h6M5 11h3'],
    threat: ['#f0692a', 'M8 1l7.5 13.5H.5zM8 6v4M8 11.5v1.2'],
  } as const;
  export type TokenName = keyof typeof TOKENS;
</script>

<script lang="ts">
  import { tokenImage } from './images';

  let { name, spot }: { name: TokenName; spot?: string } = $props();
</script>

<span data-spot={spot} style:background-image={tokenImage(name, TOKENS[name])}></span>

<style>
  span {
    display: block;
    flex: none;
    width: 1.1em;
    height: 1.1em;
    background-size: contain;
  }
</style>
