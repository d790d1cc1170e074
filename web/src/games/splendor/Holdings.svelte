<!-- A player's bonuses above their tokens, a column for each gem. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { Composer } from './composer.svelte';
  import { CUTS } from './gemArt';
  import GemIcon from './GemIcon.svelte';
  import { countsText, gemName } from './pieces';
  import { TOKENS, type Player } from './types';

  /** With `returning`, the tokens are buttons. */
  let { player, seat, returning }: { player: Player; seat: number; returning?: Composer } =
    $props();
</script>

<span class="unseen">
  {t('sp-holdings', { bonuses: countsText(player.bonuses), tokens: countsText(player.tokens) })}
</span>
<span class="holdings">
  {#each TOKENS as token (token)}
    {const count = $derived(player.tokens[token] - (returning?.count(token) ?? 0))}
    {#snippet column()}
      {#if token === 'gold'}<span class="bonus blank"></span>{:else}
        <span
          class={['bonus', { none: !player.bonuses[token] }]}
          data-spot="bonus-{seat}-{token}"
          aria-hidden="true"
          style:--base={CUTS[token].base}
          style:--edge={CUTS[token].dark}
          style:--on={CUTS[token].ink}
        >
          {player.bonuses[token] ? n(player.bonuses[token]) : ''}
        </span>
      {/if}
      <span class={['token', { none: !count }]}>
        <GemIcon gem={token} count={count || undefined} spot="tokens-{seat}-{token}" />
      </span>
    {/snippet}
    {#if returning?.allows(`return ${token}`)}
      <button
        class="column"
        data-own={token}
        aria-pressed={returning.count(token) > 0}
        onclick={() => returning.tapOwn(token)}
      >
        <span class="unseen">
          {t('sp-give-back', { gem: gemName(token), chosen: returning.count(token) })}
        </span>
        {@render column()}
      </button>
    {:else}
      <span class="column">{@render column()}</span>
    {/if}
  {/each}
</span>

<style>
  .holdings {
    container-type: inline-size;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(6, 1fr);
    min-width: 0;
    max-width: 19rem;
  }
  .column {
    display: grid;
    justify-items: center;
    gap: 0.1em;
    padding: 0.08em 0;
    border-radius: 6px;
    font-size: min(14.5cqw, var(--piece, 28px));
  }
  button.column {
    outline: 1.5px dashed var(--accent);
    outline-offset: -1.5px;
  }
  button.column:focus-visible {
    outline: 3px solid var(--focus);
  }
  [aria-pressed='true'] {
    background: color-mix(in srgb, var(--gold) 45%, transparent);
  }
  .bonus {
    width: 1.25em;
    height: 1.55em;
    border: 1px solid var(--edge);
    border-radius: 0.22em;
    background: var(--base);
    color: var(--on);
    font-size: 0.68em;
    font-weight: 700;
    line-height: 1.45;
    text-align: center;
  }
  .blank {
    visibility: hidden;
  }
  .none {
    opacity: 0.22;
  }
</style>
