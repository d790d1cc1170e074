<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import Chip from './Chip.svelte';
  import type { Composer } from './composer.svelte';
  import { gemName } from './pieces';
  import { TOKENS, type View } from './types';

  let { view, composer }: { view: View; composer: Composer } = $props();
</script>

<section aria-label={t('sp-bank')}>
  {#each TOKENS as token (token)}
    {const chosen = $derived(view.phase === 'act' ? composer.count(token) : 0)}
    {const count = $derived(view.bank[token])}
    <button
      class={{ empty: count === chosen }}
      data-bank={token}
      aria-pressed={chosen > 0}
      aria-disabled={!composer.leadsToTake([token])}
      onclick={() => composer.tapBank(token)}
    >
      <span class="unseen">{t('sp-pile', { gem: gemName(token), count, chosen })}</span>
      <Chip {token} spot="bank-{token}" />
      <span class="left" aria-hidden="true">{n(count - chosen)}</span>
      {#if chosen}<span class="chosen figure" aria-hidden="true">+{n(chosen)}</span>{/if}
    </button>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: var(--bank-direction, row);
    align-items: center;
    justify-content: space-evenly;
    padding: 2px 0;
    font-size: var(--chip, 46px);
  }
  button {
    position: relative;
    border-radius: 50%;
    transition: translate 0.15s;
  }
  [aria-pressed='true'] {
    translate: 0 -2px;
    box-shadow: 0 0 0 3px var(--accent);
  }
  .empty :global(.chip) {
    opacity: 0.3;
  }
  .left,
  .chosen {
    position: absolute;
    right: -0.35em;
    min-width: 1.4em;
    padding: 0 0.2em;
    border-radius: 1em;
    font-size: 0.3em;
    font-weight: 700;
    line-height: 1.4;
  }
  .left {
    bottom: -0.15em;
    background: #1c1628;
    color: #fff;
    box-shadow: 0 0 0 1px #fff9;
  }
  .chosen {
    top: -0.25em;
    background: var(--gold);
    color: #2a1c00;
  }
</style>
