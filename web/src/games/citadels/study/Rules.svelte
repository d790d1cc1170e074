<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import RuleSection from '../../../study/RuleSection.svelte';
  import CardEntry from '../CardEntry.svelte';
  import Picture from '../Picture.svelte';
  import { catalog } from '../pieces';
  import EditionChoice from './EditionChoice.svelte';

  let edition = $state('classic');
  const { characters, districts } = $derived(catalog.editions[edition]);
</script>

{#snippet cards(names: string)}
  {#each names.split(' ') as name (name)}
    <Picture
      piece="{name in characters ? 'character' : 'district'}:{name}"
      view={{ options: { edition } }}
    />
  {/each}
{/snippet}

<section class="panel"><EditionChoice bind:edition /></section>
<RuleSection id="ci-goal" facts={{ edition }}>
  {@render cards('castle temple market prison')}
</RuleSection>
<RuleSection id="ci-draft">{@render cards('magician king bishop merchant')}</RuleSection>
<RuleSection id="ci-calling">{@render cards('assassin thief warlord')}</RuleSection>
<RuleSection id="ci-turn">{@render cards('merchant tavern docks')}</RuleSection>
<RuleSection id="ci-score" facts={{ edition }}>{@render cards('palace dragon-gate')}</RuleSection>

<section class="panel stack">
  <h2>{t('rule-reference')}</h2>
  {#each Object.keys(characters) as character (character)}<CardEntry
      {edition}
      piece="character:{character}"
    />{/each}
  {#each Object.entries(districts) as [card, { copies }] (card)}
    <div class="row">
      <CardEntry {edition} piece="district:{card}" /><span class="soft">
        {t('ci-copies', { copies })}
      </span>
    </div>
  {/each}
</section>
