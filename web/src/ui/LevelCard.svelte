<!-- The player's level in one game: in words, as a rating, and as the rivals that they have beaten. -->
<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import { strengthOf } from '../lib/levels';
  import type { GameRating } from '../lib/openapi';
  import { standingIn } from '../lib/standing';
  import type { GameInfo } from '../lib/types';
  import Icon from './Icon.svelte';
  import RivalLine from './RivalLine.svelte';

  let { info, ratings }: { info: GameInfo; ratings?: GameRating[] } = $props();

  const standing = $derived(standingIn(info.name));
  const own = $derived(
    (ratings ?? []).filter(({ game }) => game === info.name || info.rated_variants.includes(game)),
  );
  const beaten = $derived(standing?.beaten.length ?? 0);
</script>

<section class={['panel stack', info.name]}>
  <div class="row wrap head">
    <h2 class="grow">{t(`game-${info.name}`)}</h2>
    {#if standing}<strong>{t(`strength-${strengthOf(info, standing.matched)}`)}</strong>{/if}
  </div>
  {#each own as { game, rating, provisional } (game)}
    <p data-rating={game}>
      {game === info.name ? t('rating') : t(`game-${game}`)}
      <b class="figure">{n(rating)}</b>
      {#if provisional}<span class="soft">{t('rating-early')}</span>{/if}
    </p>
  {:else}
    {#if standing && ratings}
      <p data-rating={info.name}>
        {t('rating')}
        <b class="figure">{n(info.bot_ratings[standing.matched])}</b>
        <span class="soft">{t('rating-estimate')}</span>
      </p>
    {:else if !standing}<p class="soft">{t('level-unknown')}</p>{/if}
  {/each}
  <a href="rivals/{info.name}">
    <span class="row">
      <RivalLine {info} bot={standing?.next ?? info.levels[0]} caption={t('next-rival')} />
      <Icon name="next" />
    </span>
    <span class="bar"><span style:width="{(100 * beaten) / info.levels.length}%"></span></span>
    <span class="soft">{t('rivals-beaten', { beaten, all: info.levels.length })}</span>
  </a>
</section>

<style>
  section {
    gap: 0.6rem;
    padding-top: 0;
    overflow: hidden;
  }
  .head {
    margin: 0 -1rem;
    padding: 0.6rem 1rem;
    background: var(--cloth);
    color: #fff;
  }
  strong {
    color: var(--gold);
    font-weight: 600;
  }
  b {
    font-size: 1.4rem;
    font-weight: 600;
  }
  a {
    display: grid;
    gap: 0.35rem;
    color: inherit;
    text-decoration: none;
  }
  .bar {
    display: flex;
    height: 6px;
    border-radius: 3px;
    background: var(--sunken);
  }
  .bar span {
    border-radius: inherit;
    background: var(--accent);
  }
</style>
