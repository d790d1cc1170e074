<!-- A seat's badge. Its letter tells the seats apart where colour does not. -->
<script lang="ts">
  import { seatLetter } from '../lib/names';
  import { seatColour } from './seats';

  let { seat }: { seat: number } = $props();
</script>

<span style:background={seatColour(seat)} aria-hidden="true">
  {seatLetter(seat)}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 1.35em;
    height: 1.35em;
    border-radius: 0.7em 0.7em 0.25em 0.25em;
    color: #fff;
    box-shadow: 0 0 0 1px #fff8;
    font-size: var(--small);
    font-weight: 600;
    line-height: 1;
  }
</style>
