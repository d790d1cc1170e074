<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Scene } from '../../table/contract';
  import Dialog from '../../ui/Dialog.svelte';
  import { goalsHeld } from './goals';
  import Holdings from './Holdings.svelte';
  import Picture from './Picture.svelte';
  import { byGem, catalog, reservedPiece, total } from './pieces';
  import Shortfall from './Shortfall.svelte';
  import type { Aids, View } from './types';

  type Props = { scene: Scene<View, Aids>; seat: number; name: string; onclose: () => void };
  let { scene, seat, name, onclose }: Props = $props();

  // One turn's gems can make up this much.
  const NEAR = 3;

  const player = $derived(scene.view.players[seat]);
  const prices = $derived(scene.aids.prices[seat]);
  const nextTurn = $derived(scene.aids.next_turn[seat]);
  const nearly = $derived(
    Object.keys(prices)
      .map(Number)
      .filter((card) => !nextTurn?.includes(card))
      .filter((card) => !prices[card].barred && prices[card].short <= NEAR),
  );
  const nearestFirst = (cards: number[]) =>
    cards
      .toSorted((a, b) => prices[a].short - prices[b].short || b - a)
      .map((card) => `card:${card}`);
  const reserved = $derived(player.reserved.map(reservedPiece));
  const atHome = $derived(scene.aids.strongholds_at_home?.[seat]);
</script>

{#snippet shelf(title: string, pieces: string[], showsPrices = false)}
  <h3>{title}</h3>
  <ul class="row wrap">
    {#each pieces as piece, index (index)}
      {const price = $derived(
        showsPrices && piece.startsWith('card') && prices[piece.split(':')[1]],
      )}
      <li>
        <button data-piece={piece} data-looks><Picture {piece} view={scene.view} /></button>
        {#if price && !price.barred}<Shortfall short={price.short} />{/if}
      </li>
    {:else}<li class="soft">{t('sp-nothing')}</li>{/each}
  </ul>
{/snippet}

<Dialog title={name} {onclose}>
  <p>
    {t('points', { points: player.points })} ·
    {t('sp-tokens-held', { count: total(player.tokens), most: catalog.limits.tokens })}
    {#if atHome !== undefined}· {t('sp-at-home', { count: atHome })}{/if}
  </p>
  <div class="holdings"><Holdings {player} /></div>
  {#if nextTurn}
    {@render shelf(t('sp-can-buy-now'), nearestFirst(nextTurn))}
    {#if nextTurn.some((card) => prices[card].short || prices[card].barred)}
      <p class="soft">{t('sp-by-conquest')}</p>
    {/if}
    {#if nearly.length}{@render shelf(t('sp-nearly'), nearestFirst(nearly), true)}{/if}
  {/if}
  {#if reserved.length}{@render shelf(
      t('sp-reserved-count', { count: reserved.length }),
      reserved,
      true,
    )}{/if}
  {#if player.nobles.length}{@render shelf(
      t('sp-nobles'),
      player.nobles.map((id) => `noble:${id}`),
    )}{/if}
  {#if goalsHeld(player).length}{@render shelf(t('sp-held'), goalsHeld(player))}{/if}
  {@render shelf(
    t('sp-bought-count', { count: player.cards.length }),
    byGem(player).map((id) => `card:${id}`),
  )}
</Dialog>

<style>
  .holdings {
    max-width: 17rem;
  }
  ul {
    gap: 0.4rem;
    --picture-width: 56px;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 2px;
  }
</style>
