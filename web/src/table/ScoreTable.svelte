<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import type { Result } from '../lib/types';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    result: Result;
    names: string[];
    headings: string[];
    cells: (seat: number) => string[];
  }
  let { result, names, headings, cells }: Props = $props();
  const order = $derived([...names.keys()].sort((a, b) => result.places[a] - result.places[b]));
</script>

<table>
  <thead>
    <tr>
      <th>{t('player')}</th>{#each headings as heading (heading)}<th>{heading}</th>{/each}<th>
        {t('total')}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each order as seat (seat)}
      <tr class={{ winner: result.winners.includes(seat) }}>
        <th scope="row">
          <span class="row">
            {#if result.winners.includes(seat)}<Icon name="crown" />{/if}<bdi>{names[seat]}</bdi>
          </span>
        </th>
        {#each cells(seat) as cell, index (index)}<td>{cell}</td>{/each}
        <td><strong>{n(result.scores[seat])}</strong></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .winner {
    color: var(--accent);
  }
  .row {
    gap: 0.3rem;
    font-size: 0.9rem;
  }
  th,
  td {
    padding-inline: 0.2rem;
  }
  thead th {
    font-size: 0.72rem;
  }
</style>
