<script lang="ts">
  import Chip from '../../../jewels/art/Chip.svelte';
  import type { Token } from '../../../jewels/types';
  import { t } from '../../../lib/i18n.svelte';
  import RuleSection from '../../../study/RuleSection.svelte';
  import { catalog } from '../pieces';
  import Expansions from './Expansions.svelte';
  import Piece from './Piece.svelte';

  const facts = { ...catalog.limits, target: catalog.options.target };
</script>

{#snippet chips(tokens: Token[])}
  <span class="row chips">
    {#each tokens as token, index (index)}<Chip {token} />{/each}
  </span>
{/snippet}

<RuleSection id="sp-goal" {facts}>
  <Piece id={48} /><Piece id={74} /><Piece id={2} isNoble />
</RuleSection>
<RuleSection id="sp-take" {facts}>
  {@render chips(['white', 'blue', 'green'])}{@render chips(['red', 'red'])}
</RuleSection>
<RuleSection id="sp-buy"><Piece id={17} />{@render chips(['red', 'red', 'gold'])}</RuleSection>
<RuleSection id="sp-reserve" {facts}><Piece id={82} />{@render chips(['gold'])}</RuleSection>
<RuleSection id="sp-nobles"><Piece id={1} isNoble /><Piece id={4} isNoble /></RuleSection>
<RuleSection id="sp-end" {facts} />

<Expansions />

<section class="panel stack">
  <h2>{t('rule-reference')}</h2>
  {#each [1, 2, 3] as level (level)}
    <h3>{t('sp-level', { level })}</h3>
    <ul class="row wrap">
      {#each catalog.cards.filter((card) => card.level === level) as { id } (id)}
        <li><Piece {id} /></li>
      {/each}
    </ul>
  {/each}
  <h3>{t('sp-nobles')}</h3>
  <ul class="row wrap">
    {#each catalog.nobles as { id } (id)}<li><Piece {id} isNoble /></li>{/each}
  </ul>
</section>

<style>
  .chips {
    gap: 2px;
    margin-inline-end: 1rem;
    font-size: 46px;
  }
</style>
