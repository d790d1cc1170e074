<!-- Fills its parent. With a price, it shows what the viewer really has to pay. -->
<script lang="ts">
  import { n } from '../../lib/i18n.svelte';
  import Icon from '../../ui/Icon.svelte';
  import GemIcon from './GemIcon.svelte';
  import { cardOf, entries } from './pieces';
  import Scene from './Scene.svelte';
  import type { Price } from './types';

  let { id, price }: { id: number; price?: Price } = $props();
  const card = $derived(cardOf(id));
</script>

<span class="card" data-spot="card-{id}" aria-hidden="true">
  <Scene {card} />
  <span class="top">
    <span class="points">{card.points ? n(card.points) : ''}</span>
    {#if price}
      <span class={['verdict figure', { affordable: !price.short }]}>
        {#if price.short}−{n(price.short)}{:else}<Icon name="check" />{/if}
      </span>
    {/if}
    <GemIcon gem={card.bonus} />
  </span>
  <span class="costs">
    {#each entries(card.cost) as [gem, printed] (gem)}
      {const due = $derived(price ? (price.due[gem] ?? 0) : printed)}
      <span class={['cost', { covered: !due }]}>
        <GemIcon {gem} count={due} />
        {#if price?.short && price.lacking[gem]}
          <span class="lack figure">−{n(price.lacking[gem])}</span>
        {:else if price && due && !price.lacking[gem]}
          <span class="held"><Icon name="check" /></span>
        {/if}
      </span>
    {/each}
  </span>
</span>

<style>
  .card {
    container-type: size;
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: 7px;
    box-shadow:
      0 0 0 1px #0004,
      0 2px 5px #0005;
  }
  .top {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 24cqh;
    padding: 0 6cqw;
    background: #fffcf2e6;
    font-size: min(20cqh, 30cqw);
  }
  .points {
    color: #2a2033;
    width: 0.7em;
    font-size: 1.1em;
    font-weight: 700;
    line-height: 1;
  }
  .costs {
    position: absolute;
    inset-block-end: 1.5cqh;
    inset-inline-start: 4cqw;
    display: grid;
    gap: 0.3cqh;
    font-size: min(18cqh, 30cqw);
  }
  .costs:not(:has(> :nth-child(4))) {
    font-size: min(22cqh, 32cqw);
  }
  .cost {
    display: flex;
    align-items: center;
    gap: 0.08em;
    filter: drop-shadow(0 0 1px #fff);
  }
  .covered {
    opacity: 0.4;
  }
  .lack,
  .held,
  .verdict {
    border-radius: 1em;
    background: #1c1628;
    color: #fff;
    font-weight: 600;
    line-height: 1.25;
  }
  .lack {
    padding: 0 0.25em;
    font-size: 0.56em;
  }
  .held {
    padding: 0.1em;
    background: #12703f;
    font-size: 0.36em;
  }
  .verdict {
    padding: 0 0.3em;
    background: #6b6075;
    font-size: 0.55em;
  }
  .affordable {
    padding: 0.1em;
    background: #12803f;
  }
</style>
