<!-- A card as it is printed. It fills its parent, and when that is low shows only its top. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { n } from '../../../lib/i18n.svelte';
  import { entries } from '../pieces';
  import type { Card, Counts, Gem } from '../types';
  import Bonus from './Bonus.svelte';
  import CardGift from './CardGift.svelte';
  import GemIcon from './GemIcon.svelte';
  import Landscape from './Landscape.svelte';

  /** With `due`, a cost that bonuses lower also shows what is left of it. */
  let { card, due, children }: { card: Card; due?: Counts; children?: Snippet } = $props();
</script>

<span class={['card', { orient: 'kind' in card }]} data-spot="card-{card.id}" aria-hidden="true">
  <Landscape {card} />
  <span class="top">
    <b>{card.points ? n(card.points) : ''}</b>
    <CardGift {card} />
  </span>
  <span class="costs">
    {#each entries(card.cost) as [gem, count] (gem)}
      <span class="cost">
        <GemIcon {gem} {count} />
        {#if due && (due[gem] ?? 0) < count}<i>{n(due[gem] ?? 0)}</i>{/if}
      </span>
    {/each}
    {#each entries('kind' in card ? card.discard : {}) as [gem, count] (gem)}
      <span class="discard"><Bonus gem={gem as Gem} {count} /></span>
    {/each}
  </span>
  {@render children?.()}
</span>

<style>
  .card {
    container: card / size;
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: 6px;
    box-shadow:
      0 0 0 1px #0005,
      0 2px 5px #0006;
  }
  .top {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    height: 1.2em;
    padding: 0 7cqw;
    background: #fffaeee8;
    font-size: max(15px, min(21cqh, 27cqw));
  }
  .orient .top {
    background: #ffe2c2f0;
    box-shadow: 0 0.1em 0 #a3271f;
  }
  b {
    color: #2a2033;
    font-size: 1.05em;
    line-height: 1;
  }
  .costs {
    position: relative;
    display: flex;
    flex: 1;
    flex-flow: column-reverse wrap;
    align-content: flex-start;
    gap: 0.04em;
    min-height: 0;
    padding: 0.05em 0.12em 0.12em;
    font-size: max(18px, min(26cqh, 26cqw));
  }
  .cost {
    display: flex;
    align-items: center;
  }
  .discard {
    position: relative;
    margin: 0.08em;
    border-radius: 0.16em;
    box-shadow: 0 0 0 1px #fff;
    font-size: 1.1em;
  }
  .discard::after {
    content: '';
    position: absolute;
    inset: -0.3em -0.4em auto auto;
    width: 0.7em;
    height: 0.7em;
    border: 1px solid #fff;
    border-radius: 50%;
    background: linear-gradient(#fff 0 0) center / 64% 20% no-repeat #c0263a;
  }
  i {
    padding: 0 0.15em;
    border-radius: 0.25em;
    background: #fffaee;
    color: #146c3c;
    font-size: max(12px, 0.5em);
    font-style: normal;
    font-weight: 700;
    line-height: 1.1;
  }
  @container card (width < 70px) {
    i {
      display: none;
    }
  }
  @container card (width < 56px) {
    .top {
      padding: 0 2px;
    }
  }
  @container card (height < 64px) or ((width < 56px) and (height < 71px)) {
    .costs {
      gap: 0;
      padding: 0 1px 1px;
      font-size: 17px;
    }
  }
  @container card (width < 26px) {
    .top > :global(span) {
      font-size: 8px;
    }
  }
  @container card (height < 46px) {
    .top {
      flex: 1;
      justify-content: center;
      gap: 1px;
      padding: 0;
      font-size: clamp(12px, 45cqmin, 24px);
    }
    .costs {
      display: none;
    }
  }
</style>
