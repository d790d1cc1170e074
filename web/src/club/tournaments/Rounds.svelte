<!-- The tables of one round: the latest, until the reader turns to another. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { Pairing, Tournament } from '../../lib/openapi';
  import IconButton from '../../ui/IconButton.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { isUndecided } from './stage';
  import { score } from './words';

  let { tournament, me }: { tournament: Tournament; me?: string } = $props();
  let chosen = $state<number>();
  const round = $derived(chosen ?? tournament.round);
  const rows = $derived(Object.fromEntries(tournament.standings.map((row) => [row.id, row])));
  const turnTo = (next: number) => (chosen = next === tournament.round ? undefined : next);

  const isAt = ({ players, left_out }: Pairing, id?: string) =>
    players.includes(id!) && !left_out?.includes(id!);
  const hasGame = (pairing: Pairing) =>
    pairing.table && (isUndecided(pairing) || (pairing.places ?? []).filter(Boolean).length > 1);

  function resultOf(pairing: Pairing, seat: number): string {
    const { players, places } = pairing;
    if (isUndecided(pairing)) return isAt(pairing, players[seat]) ? '' : t('did-not-play');
    if (!places) return t('tournament-cancelled');
    if (players.length === 1) return t('bye');
    return places[seat] ? score(rows[players[seat]].by_round[round - 1] ?? 0) : t('did-not-play');
  }
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t('round', { round })}</h2>
    <IconButton
      icon="back"
      label={t('round-earlier')}
      disabled={round === 1}
      onclick={() => turnTo(round - 1)}
    />
    <IconButton
      icon="next"
      label={t('round-later')}
      disabled={round === tournament.round}
      onclick={() => turnTo(round + 1)}
    />
  </div>
  <ol>
    {#each tournament.pairings.filter((game) => game.round === round) as pairing, at (pairing.players[0])}
      <li class={['row', { mine: pairing.players.includes(me!) }]}>
        <span class="soft">{n(at + 1)}</span>
        <ul class="grow">
          {#each pairing.players as id, seat (id)}
            <li class="row">
              <span class="grow"><PlayerName player={rows[id]} /></span>
              <span>{resultOf(pairing, seat)}</span>
            </li>
          {/each}
        </ul>
        {#if hasGame(pairing)}
          <a class="button" href="t/{pairing.table}">
            {t(pairing.places ? 'game' : isAt(pairing, me) ? 'play-own' : 'watch')}
          </a>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  ol > li {
    gap: 0.8rem;
    padding: 0.4rem 0.3rem;
    border-top: 1px solid var(--line);
  }
  .mine {
    background: var(--lit);
  }
</style>
