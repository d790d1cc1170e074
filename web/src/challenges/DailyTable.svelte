<!-- A club's results of one daily deal. -->
<script lang="ts">
  import { knownGuest } from '../lib/guest';
  import { n, t } from '../lib/i18n.svelte';
  import type { DailyResult } from '../lib/openapi';
  import PlayerName from '../ui/PlayerName.svelte';

  let { results }: { results: DailyResult[] } = $props();

  // Where a game has other victories than by points, the points do not show the lead.
  const showsLead = $derived(results.some(({ outcome }) => outcome.lead !== undefined));
  const leadIn = ({ lead, score, rival_score }: DailyResult['outcome']) =>
    lead ?? score - rival_score;
</script>

<section class="panel stack">
  <h2>{t('daily-results')}</h2>
  {#if results.length}
    <table>
      <thead>
        <tr>
          <th>{t('player')}</th>
          <th>{t('daily-place')}</th>
          <th>{t('daily-score')}</th>
          <th>{showsLead ? t('daily-lead') : t('daily-rival-score')}</th>
          <th>{t('daily-rounds')}</th>
        </tr>
      </thead>
      <tbody>
        {#each results as { rank, player, outcome } (player.id)}
          <tr class={{ own: player.id === knownGuest()?.id }}>
            <th scope="row"><span class="row">{n(rank)}<PlayerName {player} /></span></th>
            <td>{n(outcome.place)}</td>
            <td>{n(outcome.score)}</td>
            <td>{n(showsLead ? leadIn(outcome) : outcome.rival_score)}</td>
            <td>{n(outcome.rounds)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}<p>{t('daily-no-results')}</p>{/if}
  <p class="soft">{t('daily-results-about')}</p>
  {#if showsLead}<p class="soft">{t('daily-lead-about')}</p>{/if}
</section>

<style>
  /* A long name is cut, and does not widen the table. */
  tbody th {
    width: 45%;
    max-width: 0;
  }
  thead th {
    padding-inline: 0.15rem;
  }
  .own {
    background: var(--lit);
  }
</style>
