<!-- A seat's strongholds on one card: a tower with the seat's letter, and a window for each. -->
<script lang="ts">
  import { seatLetter } from '../../../lib/names';
  import { seatColour } from '../../../table/seats';

  let { seat, count = 1, spot }: { seat: number; count?: number; spot?: string } = $props();
</script>

<span class="stronghold" data-spot={spot} aria-hidden="true">
  <svg viewBox="0 0 20 28" stroke-linejoin="round">
    <path
      d="M1 1h4v3h3V1h4v3h3V1h4v26H1z"
      fill={seatColour(seat)}
      stroke="#fff"
      stroke-width="1.4"
    />
    {#each { length: count }, index (index)}
      <rect
        x={10.9 - 2.7 * count + 5.4 * index}
        y="19.5"
        width="3.6"
        height="5.5"
        rx="1.5"
        fill="#ffe9a8"
      />
    {/each}
  </svg>
  <b>{seatLetter(seat)}</b>
</span>

<style>
  .stronghold {
    position: relative;
    display: block;
    flex: none;
    width: 1em;
    height: 1.4em;
  }
  b {
    position: absolute;
    inset: 16% 0 32%;
    display: grid;
    place-content: center;
    color: #fff;
    font-size: max(12px, 0.62em);
    font-weight: 600;
    line-height: 1;
  }
</style>
