<!-- The places in a game that was decided before its end, with the points as they then stood. -->
<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import type { Person } from '../lib/person';
  import type { Result } from '../lib/types';
  import Medal from '../table/Medal.svelte';

  let { result, names }: { result: Result; names: Person[] } = $props();
  const order = $derived([...names.keys()].sort((a, b) => result.places[a] - result.places[b]));
</script>

<table>
  <thead><tr><th>{t('player')}</th><th>{t('points-at-result')}</th></tr></thead>
  <tbody>
    {#each order as seat (seat)}
      <tr class={{ winner: result.winners.includes(seat) }}>
        <th scope="row">
          <span class="row">
            <Medal {seat} person={names[seat]} /><bdi class="clip">{names[seat]}</bdi>
          </span>
        </th>
        <td><strong>{n(result.scores[seat])}</strong></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead th {
    font-size: 12px;
  }
  tbody th {
    width: 60%;
    max-width: 0;
  }
  .winner {
    background: var(--lit);
    color: var(--accent);
  }
</style>
