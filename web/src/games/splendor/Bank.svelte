<script lang="ts">
  import Chip from '../../jewels/art/Chip.svelte';
  import { gemName } from '../../jewels/words';
  import { n, signed, t } from '../../lib/i18n.svelte';
  import type { Composer } from './composer.svelte';
  import { TOKENS } from './types';

  let { composer }: { composer: Composer } = $props();

  const { view } = $derived(composer);
</script>

<section class="layer" aria-label={t('sp-bank')}>
  {#each TOKENS as token, index (token)}
    {const piece = $derived(`token:${token}`)}
    {const chosen = $derived(
      view.phase === 'act' ? composer.count(token) : Number(composer.focus === piece),
    )}
    {const left = $derived(view.bank[token] - chosen)}
    <button
      class={[
        'piece',
        { empty: !left, offered: composer.isTarget(piece), pointed: composer.isPointed(piece) },
      ]}
      data-chance={composer.chanceAt(piece)}
      style:--height={Math.min(left, 5)}
      data-piece={piece}
      data-counts
      aria-pressed={chosen > 0}
      aria-keyshortcuts={token === 'gold' ? undefined : String(index + 1)}
      onclick={(event) => composer.tapBank(token, event.currentTarget)}
    >
      <span class="unseen">
        {t('sp-pile', { gem: gemName(token), count: view.bank[token], chosen })}
      </span>
      <Chip {token} spot="bank-{token}" />
      <span class="left" aria-hidden="true">{n(left)}</span>
      {#if chosen}<span class="chosen figure" aria-hidden="true">{signed(chosen)}</span>{/if}
    </button>
  {/each}
</section>

<style>
  section {
    z-index: 1;
    display: flex;
    grid-area: bank;
    align-items: center;
    justify-content: space-evenly;
    padding-bottom: 0.12em;
    font-size: max(42px, 3.2em);
  }
  :global(.desk) section {
    flex-direction: column;
    justify-content: center;
    gap: 0.4em;
    padding: 0 0.1em;
    font-size: 5em;
  }
  :global(.sideways) section {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.15em 0;
  }
  /* The pile is as high as it is full. */
  .piece {
    border-radius: 50%;
  }
  .piece[aria-pressed='false']:not(:focus-visible) {
    box-shadow: 0 calc(var(--height) * 0.022em) 0 #0008;
  }
  .offered > :global(.chip) {
    box-shadow:
      0 0 0 2px var(--go),
      0 0 9px var(--go);
  }
  .empty > :global(.chip) {
    opacity: 0.25;
  }
  .left,
  .chosen {
    position: absolute;
    right: -0.3em;
    min-width: 1.35em;
    padding: 0 0.2em;
    border-radius: 1em;
    font-size: max(13px, 0.26em);
    font-weight: 700;
    line-height: 1.35;
  }
  .left {
    bottom: -0.15em;
    background: var(--night);
    color: #fff;
    box-shadow: 0 0 0 1px #fff9;
  }
  .chosen {
    top: -0.25em;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
