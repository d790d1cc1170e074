<!-- The expansions' rules, each with its pieces and the way to its lesson. -->
<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import { effectText, labelOf } from '../labels';
  import Picture from '../Picture.svelte';
  import { catalog } from '../pieces';
  import { EXPANSIONS } from '../types';

  const kinds = [...new Set(catalog.orient.map(({ kind }) => kind))];
</script>

{#each EXPANSIONS as name (name)}
  <section class="panel stack">
    <h2>{t(`sp-expansion-${name}`)}</h2>
    <p>{t(`rule-sp-${name}`)}</p>
    <a class="button" href="lesson/splendor/{name}">
      {t('lesson-topic', { topic: t(`sp-expansion-${name}`) })}
    </a>
    {#if name === 'cities'}
      <ul class="row wrap">
        {#each catalog.cities as { id } (id)}<li><Picture piece="city:{id}" /></li>{/each}
      </ul>
    {:else if name === 'trading-posts'}
      {#each catalog.posts as { id } (id)}
        <p class="row">
          <Picture piece="post:{id}" /><span aria-hidden="true">{labelOf(`post:${id}`)}</span>
        </p>
      {/each}
    {:else if name === 'orient'}
      {#each kinds as kind (kind)}
        {const cards = catalog.orient.filter((card) => card.kind === kind)}
        <p>{effectText(cards[0])}</p>
        <ul class="row wrap">
          {#each cards as { id } (id)}<li><Picture piece="card:{id}" /></li>{/each}
        </ul>
      {/each}
    {/if}
  </section>
{/each}

<style>
  section {
    --picture-width: 54px;
  }
</style>
