<script lang="ts">
  import Chip from '../../jewels/art/Chip.svelte';
  import type { Token } from '../../jewels/types';
  import { gemName } from '../../jewels/words';
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import type { Scene } from '../../table/contract';
  import Medal from '../../table/Medal.svelte';
  import { distanceTo, goalsHeld, isOutOfReach, steps } from './goals';
  import { cardsText, deckLabel, distanceText, labelOf, priceText } from './labels';
  import Picture from './Picture.svelte';
  import { cardOf, deckId, deckSize, garrison, parts } from './pieces';
  import type { Aids, View } from './types';

  let { piece, scene, names }: { piece: string; scene: Scene<View, Aids>; names: Person[] } =
    $props();

  const { view, aids } = $derived(scene);
  const { kind, name, id, deck } = $derived(parts(piece));
  const card = $derived(kind === 'card' ? cardOf(id) : undefined);
  const held = $derived(card && garrison(view, id));

  /** How near a player is to this piece; nothing if it is not theirs to get. */
  function standing(seat: number): string | undefined {
    const price = card && aids.prices[seat][id];
    if (price && !price.short && !price.barred) return t('sp-can-buy');
    if (price) {
      const conquest = aids.next_turn[seat]?.includes(id) ? t('sp-can-conquer') : '';
      return `${priceText(id, price)} ${conquest}`.trim();
    }
    const distance = distanceTo(aids, seat, piece);
    const holds = goalsHeld(view.players[seat]).includes(piece) ? t(`sp-holds-${kind}`) : '';
    if (!distance) return holds;
    if (!steps(distance)) return `${holds} ${t('sp-noble-met')}`;
    return kind === 'noble'
      ? `${holds} ${t('sp-noble-lacking', { cards: cardsText(distance.bonuses) })}`.trim()
      : t('sp-goal-lacking', { needs: distanceText(distance) });
  }
</script>

<div class="row">
  {#if kind === 'token'}<span class="chip"><Chip token={name as Token} /></span>
  {:else}<Picture piece={kind === 'deck' ? `back:${deckId(deck)}` : piece} {view} />{/if}
  <div class="grow stack">
    {#if kind === 'token'}
      <strong>
        {t('sp-pile', { gem: gemName(name as Token), count: view.bank[name as Token], chosen: 0 })}
      </strong>
      <p>{t(name === 'gold' ? 'sp-about-gold' : 'sp-about-gems')}</p>
    {:else if kind === 'deck'}
      <strong>{deckLabel(deck, deckSize(view, deck))}</strong>
      <p>{t('sp-about-deck')}</p>
    {:else}
      <p>{labelOf(piece, view)}</p>
      {#if isOutOfReach(view, aids, piece)}<p class="bad">{t('sp-post-out-of-reach')}</p>{/if}
      {#if card && !('kind' in card)}
        <p class="soft">{t('sp-about-bonus', { gem: gemName(card.bonus) })}</p>
      {/if}
      {#if held}<p>{t('sp-garrison', { name: names[held.seat], count: held.count })}</p>{/if}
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
