<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Scene } from '../../table/contract';
  import Medal from '../../table/Medal.svelte';
  import Chip from './art/Chip.svelte';
  import Picture from './Picture.svelte';
  import { cardOf, countsText, gemName, labelOf, priceText, total } from './pieces';
  import type { Aids, Token, View } from './types';

  let { piece, scene, names }: { piece: string; scene: Scene<View, Aids>; names: string[] } =
    $props();

  const [kind, name] = $derived(piece.split(':'));
  const id = $derived(Number(name));

  /** How near a player is to this card or noble; nothing if it is not theirs to get. */
  function standing(seat: number): string | undefined {
    const [price, lacking] = [scene.aids.prices[seat][id], scene.aids.nobles[seat][id]];
    if (kind === 'card' && price) return price.short ? priceText(price) : t('sp-can-buy');
    if (kind !== 'noble' || !lacking) return;
    return total(lacking)
      ? t('sp-noble-lacking', { cards: countsText(lacking) })
      : t('sp-noble-met');
  }
</script>

<div class="row">
  {#if kind === 'token'}<span class="chip"><Chip token={name as Token} /></span>
  {:else}<Picture {piece} />{/if}
  <div class="grow stack">
    {#if kind === 'token'}
      <strong>
        {t('sp-pile', {
          gem: gemName(name as Token),
          count: scene.view.bank[name as Token],
          chosen: 0,
        })}
      </strong>
      <p>{t(name === 'gold' ? 'sp-about-gold' : 'sp-about-gems')}</p>
    {:else if kind === 'deck'}
      <strong>{t('sp-deck', { level: id, count: scene.view.decks[id - 1] })}</strong>
      <p>{t('sp-about-deck')}</p>
    {:else}
      <p>{labelOf(piece)}</p>
      {#if kind === 'card'}<p class="soft">
          {t('sp-about-bonus', { gem: gemName(cardOf(id).bonus) })}
        </p>{/if}
    {/if}
  </div>
</div>
<ul>
  {#each names as player, seat (seat)}
    {#if standing(seat)}<li><Medal {seat} /> <bdi>{player}</bdi>: {standing(seat)}</li>{/if}
  {/each}
</ul>

<style>
  .row {
    gap: 0.8em;
    --picture-width: min(9em, 30dvh);
  }
  .stack {
    gap: 0.4em;
  }
  .chip {
    font-size: 6em;
  }
  li {
    margin-top: 0.35em;
    font-size: var(--small);
  }
  bdi {
    font-weight: 600;
  }
</style>
