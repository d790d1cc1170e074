<script lang="ts">
  import { server } from '../../lib/api';
  import { saveFile } from '../../lib/download';
  import { n, t } from '../../lib/i18n.svelte';
  import { tagged } from '../../lib/names';
  import type { Player, Tournament } from '../../lib/openapi';
  import { attempt } from '../../lib/toasts.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { score } from './words';

  type Props = { tournament: Tournament; me?: string; onremove?: (player: Player) => void };
  let { tournament, me, onremove }: Props = $props();
  const { round, standings } = $derived(tournament);
  const tieBreaks = $derived(round ? tournament.tie_breaks : []);
  // A phone has room for the buttons only in place of the tie-breaks.
  let isRemoving = $state(false);
  const idOf = (tieBreak: string) => `tie-${tieBreak.replace('_', '-')}`;

  async function download() {
    const path = { tournament_id: tournament.id };
    const text = await server.get('/api/tournaments/{tournament_id}/standings.csv', { path });
    // Reading an answer as text drops its byte-order mark, which Excel needs for Persian and Hebrew.
    saveFile(`regalia-${tournament.id}.csv`, `\ufeff${text}`, 'text/csv');
  }
</script>

<section class="panel stack">
  <h2>{t(round ? 'standings' : 'players')}</h2>
  {#if standings.length}
    <table>
      <thead>
        <tr>
          <th><span class="unseen">{t('rank')}</span></th>
          <th class="who">{t('player')}</th>
          <th>{t(round ? 'points-heading' : 'rating')}</th>
          {#if onremove && isRemoving}<th><span class="unseen">{t('remove')}</span></th>
          {:else}
            {#each tieBreaks as tieBreak (tieBreak)}<th title={t(`${idOf(tieBreak)}-about`)}>
                {t(idOf(tieBreak))}
              </th>{/each}
          {/if}
        </tr>
      </thead>
      <tbody>
        {#each standings as row, at (row.id)}
          <tr class={{ mine: row.id === me }}>
            <td>{row.status === 'removed' ? '–' : n(round ? row.rank : at + 1)}</td>
            <th scope="row" class="who">
              <PlayerName player={row} />
              <p class="soft results">
                {#each row.by_round as points, number (number)}<span>
                    {points === null ? '–' : score(points)}
                  </span>{/each}
                {#if row.status !== 'playing'}<span>{t(`entrant-${row.status}`)}</span>{/if}
              </p>
            </th>
            <td><strong>{round ? score(row.points) : n(row.rating)}</strong></td>
            {#if onremove && isRemoving}
              <td>
                <IconButton
                  icon="close"
                  label={t('remove-entrant', { name: tagged(row) })}
                  disabled={row.status === 'removed'}
                  onclick={() => onremove(row)}
                />
              </td>
            {:else}
              {#each tieBreaks as tieBreak (tieBreak)}<td class="soft">
                  {score(row[tieBreak])}
                </td>{/each}
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if round}
      <div class="soft">
        <p>{t('tie-breaks')}</p>
        <ol>
          {#each tieBreaks as tieBreak (tieBreak)}<li>
              <strong>{t(idOf(tieBreak))}</strong>: {t(`${idOf(tieBreak)}-about`)}
            </li>{/each}
        </ol>
      </div>
    {/if}
    <div class="row wrap">
      {#if round}<button class="button" onclick={() => attempt(download)}>
          {t('standings-csv')}
        </button>{/if}
      {#if onremove}
        <button class="button" aria-pressed={isRemoving} onclick={() => (isRemoving = !isRemoving)}>
          {t('remove-entrants')}
        </button>
      {/if}
    </div>
  {:else}<p class="soft">{t('none-yet')}</p>{/if}
</section>

<style>
  /* A long name is cut, and does not widen the table. */
  .who {
    width: 60%;
    max-width: 0;
    text-align: start;
  }
  .results {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    font-size: 12px;
    font-weight: 400;
  }
  .mine {
    background: var(--lit);
  }
</style>
