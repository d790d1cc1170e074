<!-- A player's bonuses above their tokens, a column for each gem. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import Bonus from './art/Bonus.svelte';
  import Chip from './art/Chip.svelte';
  import { countsText } from './labels';
  import { catalog, total } from './pieces';
  import { TOKENS, type Counts, type Player } from './types';

  /** `leaving` are tokens that the player has chosen to give back. */
  let {
    player,
    seat,
    leaving = {},
  }: { player: Player; seat?: number; leaving?: Counts } = $props();

  const held = $derived(total(player.tokens) - total(leaving));
  const most = catalog.limits.tokens;
</script>

<span
  class="holdings"
  role="img"
  aria-label={t('sp-holdings', {
    bonuses: countsText(player.bonuses),
    tokens: countsText(player.tokens),
  })}
>
  {#each TOKENS as token (token)}
    {const count = $derived(player.tokens[token] - (leaving[token] ?? 0))}
    <span class="column">
      {#if token === 'gold'}
        <span class={['held', { bad: held >= most - 1 }]}>
          <span>{n(held)}</span><span>{n(most)}</span>
        </span>
      {:else}<Bonus gem={token} count={player.bonuses[token]} spot="bonus-{seat}-{token}" />{/if}
      <Chip {token} {count} spot="tokens-{seat}-{token}" />
    </span>
  {/each}
</span>

<style>
  .holdings {
    container-type: inline-size;
    display: grid;
    grid-area: holdings;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    width: 100%;
  }
  .column {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    gap: 0.08em;
    font-size: min(15cqw, var(--holding-size, 36px));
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
