<!-- Says which powers have hit the viewer, until they dismiss it or move on. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { describe } from './events';
  import type { CitadelsEvent } from './types';

  let { hits, names }: { hits: CitadelsEvent[]; names: string[] } = $props();

  const MOST_SHOWN = 3;
  let dismissed = $state(-1);
  const shown = $derived(hits.filter((hit) => hit.version > dismissed).slice(-MOST_SHOWN));
</script>

<div role="alert">
  {#if shown.length}
    <div class="notice row">
      <p class="grow">
        <strong>{t('ci-hit')}</strong>
        {shown.map((hit) => describe(hit, names)).join(' · ')}
      </p>
      <IconButton
        icon="close"
        label={t('close')}
        onclick={() => (dismissed = shown.at(-1)!.version)}
      />
    </div>
  {/if}
</div>

<style>
  .notice {
    margin-bottom: 4px;
    padding-inline-start: 0.6rem;
    border: 1px solid #ff939e;
    border-radius: 10px;
    background: #7d1422;
    color: #fff;
    font-size: clamp(0.8rem, 1.2vw, 1rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
    animation: arrive 0.3s ease-out;
    --ink: #fff;
  }
  .notice :global(.button) {
    min-height: 34px;
  }
  @keyframes arrive {
    from {
      scale: 0.9;
    }
  }
</style>
