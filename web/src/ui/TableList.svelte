<script lang="ts">
  import { isolated, language, listOf, signed, t } from '../lib/i18n.svelte';
  import { clockName, seatNames } from '../lib/names';
  import { keysOf } from '../lib/storage';
  import { isMyTurn, statusOf, timeLeft } from '../lib/summaries';
  import type { Summary } from '../lib/types';

  let { tables, isOwn = true }: { tables: Summary[]; isOwn?: boolean } = $props();
  const dates = $derived(new Intl.DateTimeFormat(language(), { dateStyle: 'medium' }));
</script>

<ul>
  {#each tables as table (table.id)}
    {const own = $derived(isOwn && table.my_seats?.length === 1 ? table.my_seats[0] : undefined)}
    <li>
      <a class="row" href="{table.replay_only ? 'replay' : 't'}/{table.id}">
        <span class="grow">
          <strong>{t(`game-${table.game}`)}</strong>
          {#if table.tournament}· {t('tournament')}{/if}
          <span class="soft clip">
            {listOf(seatNames(table.seats, own).map(isolated))}
          </span>
          <span class="soft">
            {table.result
              ? dates.format(table.updated_at)
              : (timeLeft(table, Date.now()) ?? clockName(table.clock))}
          </span>
        </span>
        <span class={['status', { due: isMyTurn(table) }]}>
          {statusOf(table, isOwn ? keysOf(table.id).tokens.length : 0)}
        </span>
        {#if table.rating_change != null}<span class="figure">
            {signed(table.rating_change)}
          </span>{/if}
      </a>
    </li>
  {/each}
</ul>

<style>
  a {
    padding: 0.55rem 0;
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }
  .soft {
    display: block;
  }
  strong {
    font-weight: 600;
  }
  .status {
    max-width: 45%;
    text-align: end;
    overflow-wrap: anywhere;
  }
  .due {
    color: var(--accent);
    font-weight: 600;
  }
</style>
