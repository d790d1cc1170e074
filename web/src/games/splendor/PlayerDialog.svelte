<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import CardBack from './CardBack.svelte';
  import CardFace from './CardFace.svelte';
  import Holdings from './Holdings.svelte';
  import NobleTile from './NobleTile.svelte';
  import { cardLabel, catalog, nobleLabel, total } from './pieces';
  import type { Player } from './types';

  let {
    player,
    seat,
    name,
    onclose,
  }: { player: Player; seat: number; name: string; onclose: () => void } = $props();
</script>

<Dialog title={name} {onclose}>
  <p>
    {t('sp-points', { points: player.points })} · {t('sp-tokens-held', {
      count: total(player.tokens),
      most: catalog.limits.tokens,
    })}
  </p>
  <div class="row"><Holdings {player} {seat} /></div>
  <h3>{t('sp-reserved-count', { count: player.reserved.length })}</h3>
  <div class="row wrap">
    {#each player.reserved as { card, level }, place (place)}
      <span
        class="card"
        role="img"
        aria-label={card ? cardLabel(card) : t('sp-hidden-card', { level })}
      >
        {#if card}<CardFace id={card} />{:else}<CardBack {level} />{/if}
      </span>
    {/each}
  </div>
  {#if player.nobles.length}
    <h3>{t('sp-nobles')}</h3>
    <div class="row wrap">
      {#each player.nobles as id (id)}<span class="noble" role="img" aria-label={nobleLabel(id)}>
          <NobleTile {id} />
        </span>{/each}
    </div>
  {/if}
</Dialog>

<style>
  .card {
    width: 84px;
    height: 116px;
  }
  .noble {
    width: 72px;
    height: 72px;
  }
</style>
