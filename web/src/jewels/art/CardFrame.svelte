<!--
  A card as it is printed, filling its parent. Its cost stands in a column on a tall card, and in a
  row on any other. No size hides the cost: a card with no room for it is drawn `isAbridged`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { n } from '../../lib/i18n.svelte';
  import { entries } from '../counts';
  import type { Counts } from '../types';
  import GemIcon from './GemIcon.svelte';

  interface Props {
    card: { id: number; points: number; cost: Counts };
    /** A value for `background-image`. */
    picture: string;
    /** A class that sets a kind of card apart. */
    kind?: string;
    /** With this, a cost that bonuses lower also shows what is left of it. */
    due?: Counts;
    /** Only the card's top is drawn, with its points and its bonus. */
    isAbridged?: boolean;
    /** What the card gives besides its points. */
    children: Snippet;
    /** What it costs besides tokens. */
    otherCosts?: Snippet;
    /** A small badge, and the pieces that stand on the card. */
    mark?: Snippet;
    pieces?: Snippet;
  }
  let {
    card,
    picture,
    kind,
    due,
    isAbridged = false,
    children,
    otherCosts,
    mark,
    pieces,
  }: Props = $props();

  const costs = $derived(entries(card.cost));
</script>

<span
  class={['card', kind, { isAbridged, hasDue: due }]}
  data-spot="card-{card.id}"
  aria-hidden="true"
>
  {#if !isAbridged}
    <span class="picture" style:background-image={picture}></span>
  {/if}
  <span class="top">
    <b data-fact>{card.points ? n(card.points) : ''}</b>
    {#if pieces}<span class="pieces">{@render pieces()}</span>{/if}
    {#if mark}<span class="mark">{@render mark()}</span>{/if}
    {@render children()}
  </span>
  {#if !isAbridged}
    <span class="costs" style:--count={costs.length || 1}>
      {#each costs as [gem, count] (gem)}
        <span class="cost">
          <GemIcon {gem} {count} />
          {#if due && (due[gem] ?? 0) < count}<i data-fact>{n(due[gem] ?? 0)}</i>{/if}
        </span>
      {/each}
      {@render otherCosts?.()}
    </span>
  {/if}
</span>

<style>
  .card {
    container: card / size;
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: 6px;
    box-shadow:
      0 0 0 1px #0005,
      0 2px #0004;
    --top: max(13px, min(25cqh, 24cqw));
  }
  .picture {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: bottom / cover no-repeat;
  }
  :global([dir='rtl']) .picture {
    scale: -1 1;
  }
  .top {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    height: 1.2em;
    padding: 0 max(1px, 12cqw - 5px);
    background: #fffaeeee;
    font-size: var(--top);
  }
  .isAbridged .top {
    flex: 1;
    justify-content: center;
    gap: 1px;
    padding: 0;
    font-size: clamp(12px, 62cqmin, 24px);
  }
  .isAbridged b {
    font-size: 1em;
  }
  .top > :global(.gem) {
    flex-shrink: 1;
    min-width: 0;
  }
  b {
    color: #2a2033;
    font-size: 1.05em;
    line-height: 1;
  }
  .costs {
    display: flex;
    flex: 1;
    align-items: flex-end;
    min-height: 0;
    padding: 0 2px 1px;
    font-size: min(max(17px, min(32cqh, 27cqw)), 125cqw / var(--count));
  }
  .cost {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column-reverse;
    align-items: center;
    min-width: 0;
  }
  i {
    position: relative;
    padding: 0 0.08em;
    border-radius: 0.25em;
    background: #fffaee;
    color: #146c3c;
    font-size: max(12px, 0.5em);
    font-style: normal;
    font-weight: 700;
    line-height: 0.95;
  }
  .mark {
    display: flex;
    font-size: max(14px, 14cqw);
  }
  .pieces {
    position: absolute;
    inset-block-start: calc(1.2 * var(--top));
    inset-inline-start: 1px;
    font-size: max(12.5px, min(22cqh, 25cqw));
  }

  /* On a card that is not tall, the mark leaves the top only if the middle is free. */
  @container card (height >= 49px) {
    .card:where(:not(.hasDue)) .mark {
      position: absolute;
      inset-block-start: calc(1.2 * var(--top) + 1px);
      inset-inline-end: 1px;
    }
  }
  @container card (width < 56px) {
    .mark > :global(.shortfall) {
      min-width: 15px;
      height: 14px;
      padding: 0 1px;
      border-radius: 5px;
      letter-spacing: -0.07em;
    }
  }
  /* As a card gets lower, its picture fades behind the figures, and the pieces move to its top. */
  @container card (height < 61px) {
    .costs {
      background: linear-gradient(#fffaee00, #fffaee99 65%);
    }
    .hasDue .pieces {
      position: static;
    }
  }
  @container card (height < 84px) and (width >= 70px) {
    .hasDue .pieces {
      position: static;
    }
  }
  @container card (height < 46px) {
    .pieces {
      position: static;
    }
  }
  @container card (height < 42px) {
    i {
      display: none;
    }
  }

  @container card (height >= 78px) and (aspect-ratio < 4 / 5) {
    .card > * {
      --top: max(13px, min(17cqh, 27cqw));
    }
    .costs {
      flex-direction: column-reverse;
      align-items: flex-start;
      padding: 0 max(1px, 6cqw - 2px) 1px;
      font-size: min(max(17px, 29cqw), 19.4cqh);
    }
    .cost {
      flex-direction: row;
      min-height: 0;
    }
    i {
      margin-inline-start: -1px;
    }
    .card .mark {
      position: absolute;
      inset-block: auto max(1px, 3cqh - 2px);
      inset-inline-end: max(1px, 6cqw - 2px);
    }
    .pieces {
      inset-block-start: calc(1.2 * var(--top) + 2cqh);
      inset-inline: auto 3cqw;
      font-size: max(14px, min(17cqh, 30cqw));
    }
  }
  /* The lowest cost, what is left of it and a mark of two figures share a narrow card's foot. */
  @container card (height >= 78px) and (width < 50px) {
    .hasDue .costs,
    .hasDue .mark > :global(.shortfall) {
      padding-inline: 0;
    }
    .hasDue .mark {
      inset-inline-end: 0;
    }
    i {
      margin-inline-start: -3.5px;
      padding: 0;
    }
  }
</style>
