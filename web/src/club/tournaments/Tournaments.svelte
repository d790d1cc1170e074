<script lang="ts">
  import { asVisitor } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { TournamentSummary } from '../../lib/openapi';
  import Failure from '../../ui/Failure.svelte';
  import { statusOf, termsOf } from './words';

  const lists = asVisitor.get('/api/tournaments');
</script>

<svelte:head><title>{t('tournaments')}</title></svelte:head>

{#snippet list(title: string, tournaments: TournamentSummary[])}
  <section class="panel stack">
    <h2>{title}</h2>
    <ul>
      {#each tournaments as tournament (tournament.id)}
        <li>
          <a class="row" href="tournament/{tournament.id}">
            <span class="grow">
              <bdi class="title">{tournament.title}</bdi>
              <span class="soft">{termsOf(tournament.terms)}</span>
              <span class="soft">{t('player-count', { count: tournament.players })}</span>
            </span>
            <span>{statusOf(tournament)}</span>
          </a>
        </li>
      {:else}<li class="soft">{t('none-yet')}</li>{/each}
    </ul>
  </section>
{/snippet}

{#await lists then { mine, listed }}
  <div class="page stack">
    <h1>{t('tournaments')}</h1>
    <a class="button primary" href="tournaments/new">{t('tournament-new')}</a>
    {#if mine.length}{@render list(t('tournaments-mine'), mine)}{/if}
    {@render list(
      t('tournaments-listed'),
      listed.filter(({ id }) => !mine.some((tournament) => tournament.id === id)),
    )}
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  a.row {
    padding: 0.55rem 0;
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }
  .soft {
    display: block;
  }
  .title {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
