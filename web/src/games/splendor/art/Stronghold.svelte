<!-- A seat's strongholds on one card: a tower for each, the foremost with the seat's letter. -->
<script lang="ts">
  import { seatLetter } from '../../../lib/names';
  import { towerImage } from './tower';

  let { seat, count = 1, spot }: { seat: number; count?: number; spot?: string } = $props();
</script>

<span class="stronghold" data-spot={spot} aria-hidden="true">
  {#each { length: count }, index (index)}
    <span class="tower" style:background-image={towerImage(seat)}>
      {#if index === count - 1}<b data-fact>{seatLetter(seat)}</b>{/if}
    </span>
  {/each}
</span>

<style>
  .stronghold {
    display: flex;
    flex: none;
  }
  .tower {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 1em;
    height: 1.2em;
    padding-top: 0.14em;
    background-size: 100%;
  }
  .tower + .tower {
    margin-inline-start: -0.42em;
  }
  b {
    color: #fff;
    font-size: max(12px, 0.66em);
    font-weight: 600;
    line-height: 1;
  }
</style>
