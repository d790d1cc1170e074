<script lang="ts">
  import GemIcon from '../../jewels/art/GemIcon.svelte';
  import Shelf from '../../jewels/Shelf.svelte';
  import { GEMS } from '../../jewels/types';
  import { gemName } from '../../jewels/words';
  import { n, t } from '../../lib/i18n.svelte';
  import type { Scene } from '../../table/contract';
  import Dialog from '../../ui/Dialog.svelte';
  import { progressTexts } from './labels';
  import Picture from './Picture.svelte';
  import { byColour, catalog, reservedPiece } from './pieces';
  import type { Aids, View } from './types';
  import Wealth from './Wealth.svelte';

  type Props = { scene: Scene<View, Aids>; seat: number; name: string; onclose: () => void };
  let { scene, seat, name, onclose }: Props = $props();

  // A line can make up this much.
  const NEAR = 3;

  const player = $derived(scene.view.players[seat]);
  const prices = $derived(scene.aids.prices[seat]);
  const within = (least: number, most: number) =>
    Object.entries(prices)
      .filter(([, { short, barred }]) => !barred && short >= least && short <= most)
      .sort(([, a], [, b]) => a.short - b.short)
      .map(([card]) => `card:${card}`);
</script>

{#snippet picture(piece: string)}<Picture {piece} view={scene.view} />{/snippet}

<Dialog title={name} {onclose}>
  <p>{progressTexts(player).join(' ')}</p>
  <ul class="row wrap colours">
    {#each GEMS as gem (gem)}
      <li class="row">
        <GemIcon {gem} /><span class="unseen">{gemName(gem)}</span>{n(player.colour_points[gem])}
      </li>
    {/each}
  </ul>
  <div class="wealth"><Wealth {player} /></div>
  {#if player.hoarding}
    <p class="bad">{t('du-hoarding', { count: player.hoarding, most: catalog.limits.hoarding })}</p>
  {/if}
  {#if !scene.view.result}
    <Shelf title={t('sp-can-buy-now')} pieces={within(0, 0)} {picture} />
    {#if within(1, NEAR).length}
      <Shelf title={t('sp-nearly')} pieces={within(1, NEAR)} {prices} {picture} />
    {/if}
  {/if}
  {#if player.reserved.length}
    {const title = $derived(t('sp-reserved-count', { count: player.reserved.length }))}
    <Shelf {title} pieces={player.reserved.map(reservedPiece)} {prices} {picture} />
  {/if}
  {#if player.royals.length}
    <Shelf title={t('du-royals')} pieces={player.royals.map((id) => `royal:${id}`)} {picture} />
  {/if}
  <Shelf
    title={t('sp-bought-count', { count: player.cards.length })}
    pieces={byColour(player).map((id) => `card:${id}`)}
    {picture}
  />
</Dialog>

<style>
  .colours {
    gap: 1rem;
    font-weight: 600;
  }
  li {
    position: relative;
    gap: 0.25rem;
  }
  .wealth {
    position: relative;
    max-width: 19rem;
  }
</style>
