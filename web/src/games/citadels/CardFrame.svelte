<!-- A card of any size. It drops its name when it is too small for one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { n } from '../../lib/i18n.svelte';
  import { SHADES } from './art/palette';
  import type { Colour } from './types';

  interface Props {
    name: string;
    colour: Colour | null;
    figure: number | null;
    kind: 'cost' | 'rank' | 'beautified';
    spot?: string;
    children: Snippet;
  }
  let { name, colour, figure, kind, spot, children }: Props = $props();

  const { sky, deep } = $derived(colour ? SHADES[colour] : { sky: '#cfc8d6', deep: '#463c55' });
</script>

<span class="card" style:--sky={sky} style:--deep={deep} data-spot={spot} aria-hidden="true">
  <svg class="art" viewBox="0 0 60 60" preserveAspectRatio="xMidYMax meet">
    {@render children()}
  </svg>
  {#if figure !== null}<span class={['number', kind]}>{n(figure)}</span>{/if}
  {#if colour}
    <svg class="emblem" viewBox="0 0 12 12"><path d={SHADES[colour].emblem} /></svg>
  {/if}
  <span class="name"><span>{name}</span></span>
</span>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 1.5px solid var(--deep);
    border-radius: 6px;
    background: var(--sky) linear-gradient(#0000, #fff9 80%);
    container-type: size;
  }
  .art {
    flex: 1;
    width: 100%;
    min-height: 0;
    overflow: visible;
  }
  .number {
    position: absolute;
    top: 1px;
    inset-inline-start: 1px;
    display: grid;
    place-items: center;
    width: 1.3em;
    height: 1.3em;
    border: 1px solid #8a6210;
    border-radius: 50%;
    background: #f7d468;
    color: #2a1c00;
    font-size: clamp(10.5px, 21cqmin, 17px);
    font-weight: 700;
    line-height: 1;
  }
  .rank {
    border-color: #fff8;
    border-radius: 4px;
    background: #2a2033;
    color: #fff;
  }
  .beautified {
    background: #fff;
    box-shadow: 0 0 0 2px #e0449a;
  }
  .emblem {
    position: absolute;
    top: 2px;
    inset-inline-end: 1px;
    width: clamp(8px, 20cqmin, 16px);
    fill: var(--deep);
  }
  .name {
    position: relative;
    display: none;
    place-items: center;
    min-height: 1.7em;
    padding: 1px;
    background: var(--deep);
    color: #fff;
    font-size: clamp(9.5px, 15cqw, 14px);
    font-weight: 500;
    line-height: 1.05;
    text-align: center;
    overflow-wrap: anywhere;
  }
  @container (width >= 52px) and (height >= 56px) {
    .name {
      display: grid;
    }
  }
</style>
