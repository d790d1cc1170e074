<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Line } from './describe';
  import Scroller from './Scroller.svelte';
  import { seatColour } from './seats';

  let { lines }: { lines: Line[] } = $props();
</script>

<Scroller label={t('log')} count={lines.length}>
  <ol>
    {#each lines as line, index (index)}
      <li
        class={{ general: line.seat == null }}
        style:--seat={line.seat == null ? 'transparent' : seatColour(line.seat)}
      >
        {line.text}
      </li>
    {:else}
      <li class="general">{t('none-yet')}</li>
    {/each}
  </ol>
</Scroller>

<style>
  li {
    margin-block: 2px;
    padding: 0.15rem 0.5rem;
    border-inline-start: 3px solid var(--seat, transparent);
  }
  .general {
    color: var(--soft);
  }
</style>
