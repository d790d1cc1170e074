<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { GameUi } from './contract';

  let { ui, onclose }: { ui: GameUi; onclose: () => void } = $props();

  const GENERAL = [
    ['← ↑ ↓ →', 'key-arrows'],
    ['Enter', 'key-choose'],
    ['V', 'key-look'],
    ['Esc', 'cancel'],
    ['U', 'undo'],
    ['H', 'hint'],
    ['L', 'log'],
    ['S', 'skip'],
    ['M', 'key-mute'],
  ];
</script>

<Dialog title={t('shortcuts')} {onclose}>
  <dl>
    {#each [...ui.shortcuts, ...GENERAL] as [keys, message] (keys)}
      <dt><kbd class="figure">{keys}</kbd></dt>
      <dd>{t(message)}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.35rem 1rem;
    margin: 0;
  }
  dd {
    margin: 0;
  }
  kbd {
    padding: 0 0.4em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    background: var(--sunken);
    font: inherit;
  }
</style>
