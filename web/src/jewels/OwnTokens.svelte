<!-- The viewer's tokens in the dock, while some are to be kept from a payment or returned. -->
<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import type { Host } from '../table/contract';
  import Chip from './art/Chip.svelte';
  import type { JewelComposer } from './composer.svelte';
  import { KINDS } from './types';
  import { gemName } from './words';

  let { host, composer }: { host: Host; composer: JewelComposer } = $props();

  const verb = $derived(composer.phase === 'return' ? 'return' : 'keep');
  const tokens = $derived(KINDS.filter((token) => composer.allows(`${verb} ${token}`)));
</script>

{#each tokens as token (token)}
  {const chosen = $derived(composer.count(token))}
  <button
    class={['piece', { pointed: host.advised?.includes(`${verb} ${token}`) }]}
    data-token={token}
    data-counts={verb === 'return' || undefined}
    aria-label={t(verb === 'return' ? 'sp-give-back' : 'sp-keep', {
      gem: gemName(token),
      chosen,
    })}
    aria-pressed={verb === 'return' ? chosen > 0 : undefined}
    onclick={() =>
      verb === 'return' ? composer.tapOwn(token) : host.play([`keep ${token}`], true)}
  >
    <Chip {token} />
    {#if chosen}<b aria-hidden="true">{n(chosen)}</b>{/if}
  </button>
{/each}

<style>
  .piece {
    border-radius: 50%;
    font-size: min(var(--target), 9.4vw);
  }
  b {
    position: absolute;
    inset: -0.3em -0.2em auto auto;
    width: 1.3em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
    font-size: max(13px, 0.34em);
    line-height: 1.3;
  }
</style>
