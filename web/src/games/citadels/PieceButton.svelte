<!-- A piece that tells its effect when tapped, and shows its price when it is a target. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { n, t } from '../../lib/i18n.svelte';
  import type { Composer } from './composer.svelte';
  import type { View } from './types';

  interface Props {
    place: string;
    label: string;
    view: View;
    composer: Composer;
    /** Tab stops on it only while it is a target. The keyboard reads it in its owner's dialog. */
    isMinor?: boolean;
    children: Snippet;
  }
  let { place, label, view, composer, isMinor = false, children }: Props = $props();

  const move = $derived(composer.moveAt(place));
  const price = $derived(move?.area === 'city' ? view.amounts[move.text] : undefined);
</script>

<button
  class={{ target: move }}
  data-place={place}
  title={label}
  tabindex={isMinor && !move ? -1 : 0}
  aria-pressed={composer.focus === place}
  onclick={() => composer.toggle(place)}
>
  <span class="unseen">{price === undefined ? label : t('ci-priced', { label, price })}</span>
  {@render children()}
  {#if price !== undefined}<span class="price figure" aria-hidden="true">{n(price)}</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: block;
    flex: none;
    width: var(--piece-width);
    height: var(--piece-height);
    border-radius: 6px;
    transition:
      translate 0.15s,
      box-shadow 0.15s;
  }
  .target {
    box-shadow:
      0 0 0 2px #25b463,
      0 0 8px #25b463aa;
  }
  [aria-pressed='true'] {
    z-index: 1;
    translate: 0 -2px;
    box-shadow:
      0 0 0 3px var(--accent),
      0 4px 10px #0008;
  }
  .price {
    position: absolute;
    inset: 42% 0 auto;
    width: 1.6em;
    margin: 0 auto;
    border: 1px solid #fff;
    border-radius: 5px;
    background: #0f5c32;
    color: #fff;
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.15;
  }
</style>
