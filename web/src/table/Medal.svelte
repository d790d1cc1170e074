<!-- A seat's badge, with the face of a bot. Its letter tells seats apart where colour does not. -->
<script lang="ts">
  import { seatLetter } from '../lib/names';
  import type { Person } from '../lib/person';
  import RivalFace from '../ui/RivalFace.svelte';
  import { seatColour } from './seats';

  let { seat, person }: { seat: number; person?: Person } = $props();
</script>

<span class={{ hasFace: person?.rival }} style:background={seatColour(seat)} aria-hidden="true">
  {#if person?.rival}<RivalFace rival={person.rival} />{/if}{seatLetter(seat)}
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
  .hasFace {
    grid-auto-flow: column;
    align-content: center;
    gap: 0.1em;
    padding-inline-end: 0.25em;
    border-radius: 0.7em;
  }
  .hasFace > :global(svg) {
    font-size: 1.65em;
  }
</style>
