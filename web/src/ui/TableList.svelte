<script lang="ts">
  import { isolated, language, listOf, signed, t } from '../lib/i18n.svelte';
  import { clockName, seatNames } from '../lib/names';
  import { isMyTurn } from '../lib/summaries';
  import type { Summary } from '../lib/types';

  let { tables, isOwn = true }: { tables: Summary[]; isOwn?: boolean } = $props();
  const dates = $derived(new Intl.DateTimeFormat(language(), { dateStyle: 'medium' }));

  const isMine = (table: Summary, seat: number | null) => table.my_seats?.includes(seat ?? -1);

  function status(table: Summary): string {
    if (table.result) {
      return table.result.winners.some((seat) => isMine(table, seat))
        ? t('list-won')
        : t('list-lost');
    }
    if (table.status === 'waiting') return t(isMyTurn(table) ? 'list-invited' : 'list-waiting');
    const { status: own } = table.seats[table.my_seats?.[0] ?? -1] ?? { status: 'present' };
    if (own !== 'present') return t(`status-${own}`);
    return isMyTurn(table) ? t('your-turn') : t('list-playing');
  }
</script>

<ul>
  {#each tables as table (table.id)}
    <li>
      <a class="row" href="{table.replay_only ? 'replay' : 't'}/{table.id}">
        <span class="grow">
          <strong>{t(`game-${table.game}`)}</strong>
          {#if table.tournament}· {t('tournament')}{/if}
          <span class="soft clip">
            {listOf(seatNames(table.seats, isOwn ? table.my_seats?.[0] : undefined).map(isolated))}
          </span>
          <span class="soft">
            {table.result ? dates.format(table.updated_at) : clockName(table.clock)}
          </span>
        </span>
        <span class={{ due: isMyTurn(table) }}>{status(table)}</span>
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
  .due {
    color: var(--accent);
    font-weight: 600;
  }
</style>
