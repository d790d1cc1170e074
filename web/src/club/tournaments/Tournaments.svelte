<script lang="ts">
  import { api } from '../../lib/api';
  import { asKnownGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { TournamentList, TournamentSummary } from '../../lib/openapi';
  import Failure from '../../ui/Failure.svelte';
  import { stageOf, termsOf } from './words';

  const lists = asKnownGuest((guest) => api<TournamentList>('/tournaments', { guest }));
</script>

<svelte:head><title>{t('tournaments')}</title></svelte:head>

{#snippet list(title: string, tournaments: TournamentSummary[])}
  <section class="panel stack">
    <h2>{title}</h2>
    <ul>
      {#each tournaments as own (own.id)}
        <li>
          <a class="row" href="tournament/{own.id}">
            <span class="grow">
              <bdi class="title">{own.title}</bdi>
              <span class="soft">{termsOf(own.terms)}</span>
              <span class="soft">{t('player-count', { count: own.players })}</span>
            </span>
            <span>{stageOf(own)}</span>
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
      listed.filter(({ id }) => !mine.some((own) => own.id === id)),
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
