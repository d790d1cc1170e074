<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import type { Player } from '../lib/openapi';
  import type { Rating } from '../lib/types';
  import PlayerName from '../ui/PlayerName.svelte';

  let {
    heading,
    rows,
  }: { heading: string; rows: (Rating & { label: string; player?: Player; isMine?: boolean })[] } =
    $props();
</script>

<table>
  <thead>
    <tr><th>{heading}</th><th>{t('rating')}</th><th>{t('games-count')}</th><th>{t('wins')}</th></tr>
  </thead>
  <tbody>
    {#each rows as row (row)}
      <tr class={{ good: row.isMine }}>
        <th scope="row">
          {#if row.player}<PlayerName player={row.player} />{:else}<bdi>{row.label}</bdi>{/if}
        </th>
        <td><span class="figure">{n(row.rating)}{row.provisional ? '*' : ''}</span></td>
        <!-- A bot's rating is fixed, so its games are not counted. -->
        <td>{row.games ? n(row.games) : ''}</td>
        <td>{row.games ? n(row.wins) : ''}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.some((row) => row.provisional)}<p class="soft">{t('provisional')}</p>{/if}

<style>
  /* A long name is cut, and does not widen the table. */
  tbody th {
    width: 55%;
    max-width: 0;
  }
</style>
