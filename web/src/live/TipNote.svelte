<!-- A first game's tip, above the dock's prompt. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Tip } from '../table/contract';
  import { pointAt } from '../table/pointing';
  import type { Tutor } from './tutor.svelte';

  let { tutor, tip }: { tutor: Tutor; tip: Tip } = $props();

  $effect(() => pointAt(tip.subject));
</script>

<div class="tip" data-tip={tip.id}>
  <p>{tip.text}</p>
  <button
    class={['button', { primary: tutor.hasMore }]}
    aria-keyshortcuts="N"
    onclick={() => tutor.markRead()}
  >
    {t(tutor.hasMore ? 'tip-next' : 'tip-got-it')}
  </button>
</div>

<style>
  .tip {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  p {
    flex: 1;
  }
  .button {
    padding-inline: 0.5em;
  }
</style>
