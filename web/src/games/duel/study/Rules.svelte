<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import RuleSection from '../../../study/RuleSection.svelte';
  import Sign from '../art/Sign.svelte';
  import { abilityText, limitFacts } from '../labels';
  import Picture from '../Picture.svelte';
  import { catalog } from '../pieces';

  const SECTIONS = {
    goal: ['card:67', 'card:65', 'card:62'],
    take: ['token:blue', 'token:pearl', 'token:red'],
    buy: ['card:4', 'token:blue', 'token:blue', 'token:gold'],
    reserve: ['token:gold', 'card:56', 'back:2'],
    privileges: ['privilege'],
    replenish: ['bag'],
    jokers: ['card:27', 'card:32', 'card:30'],
    royals: catalog.royals.map(({ id }) => `royal:${id}`),
    end: [],
  };
  const ABILITIES = ['extra_turn', 'take_gem', 'privilege', 'steal'] as const;
</script>

{#each Object.entries(SECTIONS) as [id, pieces] (id)}
  <RuleSection id="du-{id}" facts={limitFacts()}>
    {#each pieces as piece, index (index)}<span class="pictured"><Picture {piece} /></span>{/each}
  </RuleSection>
{/each}

<section class="panel stack">
  <h2>{t('du-abilities')}</h2>
  {#each ABILITIES as ability (ability)}
    <p class="row">
      <span class="pictured"><Sign name={ability} /></span>{abilityText({ ability })}
    </p>
  {/each}
</section>

<section class="panel stack">
  <h2>{t('rule-reference')}</h2>
  {#each [1, 2, 3] as level (level)}
    <h3>{t('sp-level', { level })}</h3>
    <ul class="row wrap">
      {#each catalog.cards.filter((card) => card.level === level) as { id } (id)}
        <li><Picture piece="card:{id}" /></li>
      {/each}
    </ul>
  {/each}
</section>

<style>
  .pictured {
    font-size: 32px;
  }
</style>
