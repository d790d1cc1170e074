<!-- Duel's dock. With nothing chosen, it shows what the rival has just done. -->
<script lang="ts">
  import Bonus from '../../jewels/art/Bonus.svelte';
  import Chip from '../../jewels/art/Chip.svelte';
  import OwnTokens from '../../jewels/OwnTokens.svelte';
  import Recap from '../../jewels/Recap.svelte';
  import type { Gem, Token } from '../../jewels/types';
  import type { Host } from '../../table/contract';
  import Dock from '../../table/Dock.svelte';
  import RoyalCard from './art/RoyalCard.svelte';
  import type { Composer } from './composer.svelte';
  import { recap } from './events';
  import { labelOf } from './labels';
  import Picture from './Picture.svelte';
  import { parts, royalOf } from './pieces';
  import { promptOf } from './prompts';
  import type { DuelEvent } from './types';

  let { host, composer, missed }: { host: Host; composer: Composer; missed: DuelEvent[] } =
    $props();

  const { view, phase } = $derived(composer);
  const prompt = $derived(promptOf(composer, host));
  /** These pieces are too small to tap where they lie. */
  const picks = $derived(['copy', 'steal', 'royal'].includes(phase!) ? composer.picks : []);
</script>

<Dock {host} {prompt}>
  <OwnTokens {host} {composer} />
  {#each picks as piece (piece)}
    {const { kind, name, id } = $derived(parts(piece))}
    <button
      class={['piece', kind, { pointed: composer.isPointed(piece) }]}
      data-pick={piece}
      aria-label={labelOf(piece)}
      aria-pressed={composer.focus === piece}
      onclick={() => composer.choose(piece)}
    >
      {#if kind === 'royal'}<RoyalCard royal={royalOf(id)} />
      {:else if kind === 'token'}<Chip token={name as Token} />
      {:else}<Bonus gem={name as Gem} count={view.players[view.seat!].bonuses[name]} />{/if}
    </button>
  {/each}
  {#if !prompt.cancel && !prompt.asks}
    <div class="recalled">
      <Recap turns={recap(missed, view.seat, host.names)}>
        {#snippet picture(piece)}<Picture {piece} {view} isSmall />{/snippet}
      </Recap>
    </div>
  {/if}
</Dock>

<style>
  .piece {
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    font-size: min(var(--target), 9.4vw);
  }
  .token {
    border-radius: 50%;
  }
  .royal {
    font-size: var(--target);
  }
  .bonus > :global(*) {
    font-size: 0.72em;
  }
  .recalled {
    flex: 1 1 6em;
  }
</style>
