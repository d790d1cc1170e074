<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import type { Rating } from '../lib/types';

  let {
    heading,
    rows,
  }: { heading: string; rows: (Rating & { label: string; isMine?: boolean })[] } = $props();
</script>

<table>
  <thead>
    <tr><th>{heading}</th><th>{t('rating')}</th><th>{t('games-count')}</th><th>{t('wins')}</th></tr>
  </thead>
  <tbody>
    {#each rows as row (row)}
      <tr class={{ good: row.isMine }}>
        <th scope="row"><bdi>{row.label}</bdi></th>
        <td><span class="figure">{n(row.rating)}{row.provisional ? '*' : ''}</span></td>
        <td>{n(row.games)}</td>
        <td>{n(row.wins)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.some((row) => row.provisional)}<p class="soft">{t('provisional')}</p>{/if}
