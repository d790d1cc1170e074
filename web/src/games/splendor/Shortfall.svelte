<!-- The one mark that says that a card can be bought, or how many gems are missing. -->
<script lang="ts">
  import { signed } from '../../lib/i18n.svelte';
  import Icon from '../../ui/Icon.svelte';

  let { short }: { short: number } = $props();
</script>

<span class={['shortfall figure', { affordable: !short }]} aria-hidden="true">
  {#if short}{signed(-short)}{:else}<span><Icon name="check" /></span>{/if}
</span>

<style>
  .shortfall {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 1.3em;
    height: 1.3em;
    padding: 0 0.2em;
    border-radius: 0.65em;
    background: #241c36;
    color: #e9e3f5;
    font-size: var(--small);
    line-height: 1;
  }
  .affordable {
    background: #12803f;
    color: #fff;
    box-shadow: 0 0 0 1px #fff;
  }
  .affordable span {
    font-size: 0.65em;
  }
</style>
