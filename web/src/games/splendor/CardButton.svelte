<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import CardFace from './CardFace.svelte';
  import type { Composer } from './composer.svelte';
  import { cardLabel } from './pieces';
  import type { View } from './types';

  interface Props {
    card: number;
    view: View;
    composer: Composer;
    isNew?: boolean;
  }
  let { card, view, composer, isNew = false }: Props = $props();
  const price = $derived(view.prices.find((own) => own.card === card));
  const label = $derived(cardLabel(card, price));
</script>

<button
  class={{ affordable: price?.short === 0 }}
  data-card={card}
  aria-pressed={composer.isChosen({ kind: 'card', card }) || view.purchase?.card === card}
  onclick={() => composer.toggle({ kind: 'card', card })}
>
  <span class="unseen">{isNew ? `${t('sp-new')}: ${label}` : label}</span>
  <CardFace id={card} {price} />
  {#if isNew}<span class="new" aria-hidden="true">{t('sp-new')}</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 7px;
    transition:
      translate 0.15s,
      box-shadow 0.15s;
  }
  .affordable {
    box-shadow:
      0 0 0 2.5px #25b463,
      0 0 10px #25b463aa;
  }
  [aria-pressed='true'] {
    z-index: 1;
    translate: 0 -3px;
    box-shadow:
      0 0 0 3.5px var(--accent),
      0 6px 14px #0008;
  }
  .new {
    position: absolute;
    top: -5px;
    left: 50%;
    translate: -50%;
    padding: 0 0.4em;
    border-radius: 1em;
    background: #5b3591;
    color: #fff;
    font-size: 0.66rem;
    font-weight: 600;
  }
</style>
