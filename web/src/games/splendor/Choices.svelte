<!-- Splendor's dock. With nothing chosen, it shows what the rivals have just done. -->
<script lang="ts">
  import Bonus from '../../jewels/art/Bonus.svelte';
  import OwnTokens from '../../jewels/OwnTokens.svelte';
  import Recap from '../../jewels/Recap.svelte';
  import type { Gem } from '../../jewels/types';
  import { gemName } from '../../jewels/words';
  import type { Host } from '../../table/contract';
  import Dock from '../../table/Dock.svelte';
  import type { Composer } from './composer.svelte';
  import { recap } from './events';
  import { labelOf } from './labels';
  import Picture from './Picture.svelte';
  import { parts } from './pieces';
  import { promptOf } from './prompts';
  import type { SplendorEvent } from './types';

  let { host, composer, missed }: { host: Host; composer: Composer; missed: SplendorEvent[] } =
    $props();

  const prompt = $derived(promptOf(composer, host));
  /** The viewer's own cards and bonuses are too small to tap where they lie. */
  const ownPieces = $derived(['copy', 'discard'].includes(composer.phase!) ? composer.picks : []);
</script>

<Dock {host} {prompt}>
  <OwnTokens {host} {composer} />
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
    <Recap turns={recap(missed, host.names).slice(-host.names.length)}>
      {#snippet picture(piece)}<Picture {piece} view={composer.view} isSmall />{/snippet}
    </Recap>
  {/if}
</Dock>

<style>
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
</style>
