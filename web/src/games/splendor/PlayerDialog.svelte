<script lang="ts">
  import { total } from '../../jewels/counts';
  import Holdings from '../../jewels/Holdings.svelte';
  import Shelf from '../../jewels/Shelf.svelte';
  import { t } from '../../lib/i18n.svelte';
  import type { Scene } from '../../table/contract';
  import Dialog from '../../ui/Dialog.svelte';
  import { goalsHeld } from './goals';
  import Picture from './Picture.svelte';
  import { byGem, catalog, reservedPiece } from './pieces';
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
  <Shelf {title} {pieces} prices={showsPrices ? prices : undefined}>
    {#snippet picture(piece)}<Picture {piece} view={scene.view} />{/snippet}
  </Shelf>
{/snippet}

<Dialog title={name} {onclose}>
  <p>
    {t('points', { points: player.points })} ·
    {t('sp-tokens-held', { count: total(player.tokens), most: catalog.limits.tokens })}
    {#if atHome !== undefined}· {t('sp-at-home', { count: atHome })}{/if}
  </p>
  <div class="holdings"><Holdings {player} most={catalog.limits.tokens} /></div>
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
</style>
