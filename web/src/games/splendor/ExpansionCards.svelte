<!-- The four expansions, each a card with its rule, to turn on or off. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import OptionCard from '../../ui/OptionCard.svelte';
  import Picture from './Picture.svelte';
  import { EXPANSIONS, type Expansion } from './types';

  let { chosen = $bindable() }: { chosen: Expansion[] } = $props();

  const PIECES = {
    cities: ['city:9', 'city:5'],
    'trading-posts': ['post:1', 'post:4'],
    orient: ['card:91', 'card:104', 'card:111'],
    strongholds: ['stronghold:0', 'card:54', 'stronghold:1'],
  };

  function turn(name: Expansion, isOn: boolean) {
    chosen = EXPANSIONS.filter((expansion) =>
      expansion === name ? isOn : chosen.includes(expansion),
    );
  }
</script>

<h3>{t('sp-expansions')}</h3>
<div>
  {#each EXPANSIONS as name (name)}
    <OptionCard
      label={t(`sp-expansion-${name}`)}
      about={t(`sp-about-${name}`)}
      bind:checked={() => chosen.includes(name), (isOn) => turn(name, isOn)}
    >
      {#each PIECES[name] as piece (piece)}<Picture {piece} />{/each}
    </OptionCard>
  {/each}
</div>
{#if chosen.length > 1}<p class="soft">{t('sp-mixing')}</p>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.6rem;
    --picture-width: 54px;
  }
</style>
