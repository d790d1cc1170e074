<!-- The one mark that says that a card can be bought, or how many gems are missing. -->
<script lang="ts">
  import { signed } from '../lib/i18n.svelte';
  import { seatLetter } from '../lib/names';
  import { seatColour } from '../table/seats';
  import { sprite } from '../ui/sprites';

  /** A mark that could be taken for the viewer's own is given the `seat` that it is about. */
  let { short, seat }: { short: number; seat?: number } = $props();

  const tick = () =>
    sprite(
      'tick',
      '0 0 24 24',
      () => '<path d="m5 13 5 5 9-11" fill="none" stroke="#fff" stroke-width="3.4"/>',
    );
</script>

<span
  class={['shortfall figure', { affordable: !short }]}
  style:background-color={seat === undefined ? undefined : seatColour(seat)}
  aria-hidden="true"
  data-fact
>
  {#if seat !== undefined}<bdi>{seatLetter(seat)}</bdi>{/if}
  {#if short}{signed(-short)}{:else}<span style:background-image={tick()}></span>{/if}
</span>

<style>
  .shortfall {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    min-width: 1.3em;
    height: 1.3em;
    padding: 0 0.2em;
    border-radius: 0.65em;
    background: #241c36;
    color: #fff;
    font-size: var(--small);
    line-height: 1;
  }
  .affordable {
    background: #12803f;
    box-shadow: 0 0 0 1px #fff;
  }
  .affordable span {
    width: 0.9em;
    height: 0.9em;
    background-size: 100%;
  }
  bdi {
    font-weight: 700;
  }
</style>
