<!-- What attacking a district costs. It lies over the printed cost, so the two are not confused. -->
<script lang="ts">
  import { n } from '../../lib/i18n.svelte';

  /** With `isFlat` it covers a whole bar of colour. */
  let { price, isFlat = false }: { price: number; isFlat?: boolean } = $props();
</script>

<span class={['price', { isFlat }]} aria-hidden="true" data-fact>{n(price)}</span>

<style>
  .price {
    position: absolute;
    top: 0;
    inset-inline-start: 0;
    min-width: 1.45em;
    text-align: center;
    border: 1px solid #fff;
    border-radius: 4px;
    background: #0f5c32;
    color: #fff;
    font-size: var(--name-size, 13px);
    font-weight: 700;
    line-height: 1.3;
  }
  .isFlat {
    inset: 0;
    display: grid;
    place-content: center;
    border: 0;
    border-radius: 2px;
    font-size: 12px;
    line-height: 1;
  }
</style>
