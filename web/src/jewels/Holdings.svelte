<!-- A player's bonuses above their tokens, a column for each gem. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { n, t } from '../lib/i18n.svelte';
  import Bonus from './art/Bonus.svelte';
  import Chip from './art/Chip.svelte';
  import { total } from './counts';
  import { KINDS, type Counts } from './types';
  import { countsText } from './words';

  interface Props {
    player: { tokens: Counts; bonuses: Counts };
    /** How many tokens a player may keep. */
    most: number;
    seat?: number;
    /** The tokens that the player has chosen to give back. */
    leaving?: Counts;
    /** Stands above the pearls, which have no bonus. */
    children?: Snippet;
  }
  let { player, most, seat, leaving = {}, children }: Props = $props();

  const kinds = $derived(KINDS.filter((token) => token in player.tokens));
  const held = $derived(total(player.tokens) - total(leaving));
</script>

<span
  class="holdings"
  style:--columns={kinds.length}
  role="img"
  aria-label={t('sp-holdings', {
    bonuses: countsText(player.bonuses),
    tokens: countsText(player.tokens),
  })}
>
  {#each kinds as token (token)}
    {const count = $derived(player.tokens[token]! - (leaving[token] ?? 0))}
    <span class="column">
      {#if token === 'gold'}
        <span class={['held', { bad: held >= most - 1 }]} data-spot="held-{seat}">
          <span>{n(held)}</span><span>{n(most)}</span>
        </span>
      {:else if token === 'pearl'}{@render children?.()}
      {:else}<Bonus gem={token} count={player.bonuses[token]!} spot="bonus-{seat}-{token}" />{/if}
      <Chip {token} {count} spot="tokens-{seat}-{token}" />
    </span>
  {/each}
</span>

<style>
  .holdings {
    container-type: inline-size;
    display: grid;
    grid-area: holdings;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    width: 100%;
  }
  .column {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    gap: 0.08em;
    font-size: min(90cqw / var(--columns), var(--holding-size, 36px));
  }
  .held {
    display: grid;
    height: 1.32em;
    align-content: center;
    color: var(--soft);
    text-align: center;
  }
  .held span {
    font-size: max(12px, 0.46em);
    line-height: 0.98;
  }
  .held span + span {
    border-top: 1px solid;
  }
  .held.bad {
    color: var(--bad);
    font-weight: 700;
  }
</style>
