<!-- The dock while a player steps through the move played and the better one. -->
<script lang="ts">
  import { outOf, t } from '../../lib/i18n.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { SIDES, type Lines } from './lines.svelte';

  let { lines, onclose }: { lines: Lines; onclose: () => void } = $props();

  const last = $derived(lines.steps.length - 1);
</script>

<div class="row sides">
  {#each SIDES as side (side)}
    <button
      class={['button', { primary: lines.side === side }]}
      aria-pressed={lines.side === side}
      data-line={side}
      onclick={() => lines.choose(side)}
    >
      {t(`lines-${side}`)}
    </button>
  {/each}
</div>
<div class="row" data-repeats>
  <IconButton icon="back" label={t('replay-back')} onclick={() => lines.step(-1)} />
  <span class="figure ratio soft" data-step={lines.at}>{outOf(lines.at, last)}</span>
  <IconButton icon="next" label={t('replay-next')} onclick={() => lines.step(1)} />
  <IconButton icon="close" label={t('lines-close')} key="Escape" onclick={onclose} />
</div>

<style>
  .row {
    gap: 0.2em;
  }
  .sides {
    flex: 1;
  }
  .sides .button {
    padding-inline: 0.5em;
    white-space: nowrap;
  }
  .figure {
    min-width: 2.6em;
    text-align: center;
  }
</style>
