<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isolated, language, listOf, signed, t } from '../lib/i18n.svelte';
  import { clockName, seatNames } from '../lib/names';
  import { keysOf } from '../lib/storage';
  import { isMyTurn, statusOf, timeLeft } from '../lib/summaries';
  import type { Summary } from '../lib/types';

  interface Props {
    tables: Summary[];
    isOwn?: boolean;
    /** A button at the end of each table's row. */
    action?: Snippet<[Summary]>;
  }
  let { tables, isOwn = true, action }: Props = $props();
  const dates = $derived(new Intl.DateTimeFormat(language(), { dateStyle: 'medium' }));
</script>

<ul>
  {#each tables as table (table.id)}
    {const own = $derived(isOwn && table.my_seats?.length === 1 ? table.my_seats[0] : undefined)}
    <li class="row">
      <a class="row grow" href="{table.replay_only ? 'replay' : 't'}/{table.id}">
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
      {@render action?.(table)}
    </li>
  {/each}
</ul>

<style>
  li {
    gap: 0;
    border-top: 1px solid var(--line);
  }
  a {
    padding: 0.55rem 0;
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
