<!-- Splendor's dock. With nothing chosen, it shows what the rivals have just done. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { Host } from '../../table/contract';
  import Dock from '../../table/Dock.svelte';
  import Bonus from './art/Bonus.svelte';
  import Chip from './art/Chip.svelte';
  import type { Composer } from './composer.svelte';
  import Picture from './Picture.svelte';
  import { gemName, labelOf } from './labels';
  import { parts } from './pieces';
  import { promptOf } from './prompts';
  import Recap from './Recap.svelte';
  import { TOKENS, type Gem, type SplendorEvent } from './types';

  let { host, composer, missed }: { host: Host; composer: Composer; missed: SplendorEvent[] } =
    $props();

  const prompt = $derived(promptOf(composer, host));
  const verb = $derived(composer.phase === 'return' ? 'return' : 'keep');
  const tokens = $derived(TOKENS.filter((token) => composer.allows(`${verb} ${token}`)));
  /** The viewer's own cards and bonuses are too small to tap where they lie. */
  const ownPieces = $derived(['copy', 'discard'].includes(composer.phase!) ? composer.picks : []);
</script>

<Dock {host} {prompt}>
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
  {#each ownPieces as piece (piece)}
    {const { kind, name } = $derived(parts(piece))}
    <button
      class={['piece own', { pointed: composer.isPointed(piece) }]}
      data-pick={piece}
      aria-label={kind === 'card' ? labelOf(piece, composer.view) : gemName(name as Gem)}
      aria-pressed={composer.focus === piece}
      onclick={() => composer.choose(piece)}
    >
      {#if kind === 'card'}<Picture {piece} view={composer.view} isSmall />
      {:else}<Bonus
          gem={name as Gem}
          count={composer.view.players[composer.view.seat!].bonuses[name]}
        />{/if}
    </button>
  {/each}
  {#if !prompt.actions.length && !prompt.asks}
    <Recap {missed} names={host.names} view={composer.view} />
  {/if}
</Dock>

<style>
  .piece {
    border-radius: 50%;
    font-size: min(var(--target), 9.4vw);
  }
  .own {
    display: grid;
    place-items: center;
    min-width: 36px;
    min-height: 40px;
    border-radius: 6px;
    font-size: 28px;
  }
  .own > :global(.small) {
    margin: 0;
    font-size: 0.7em;
    pointer-events: none;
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
