<!-- A character or district on the table. As a target it shows its price. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import type { Composer } from './composer.svelte';
  import Price from './Price.svelte';

  interface Props {
    /** Where it lies, with `#copy` to tell it from its twins. */
    place: string;
    piece: string;
    label: string;
    composer: Composer;
    /** Tab stops on it only while it can be used. The arrow keys always reach it. */
    isMinor?: boolean;
    key?: number;
    children: Snippet;
  }
  let { place, piece, label, composer, isMinor = false, key, children }: Props = $props();

  const isTarget = $derived(composer.isTarget(place));
  const price = $derived(composer.priceAt(place));
</script>

<button
  class={['piece', { target: isTarget, pointed: composer.isPointed(place) }]}
  data-place={place.split('#')[0]}
  data-piece={piece}
  data-chance={composer.chanceAt(place)}
  tabindex={isMinor && !isTarget ? -1 : 0}
  aria-pressed={composer.isChosen(place)}
  aria-keyshortcuts={key && key < 10 ? String(key) : undefined}
  onclick={(event) => composer.tap(place, event.currentTarget)}
>
  <span class="unseen">{price === undefined ? label : t('ci-priced', { label, price })}</span>
  {@render children()}
  {#if price !== undefined}<Price {price} />{/if}
</button>
