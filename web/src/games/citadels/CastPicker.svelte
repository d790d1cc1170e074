<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import CardEntry from './CardEntry.svelte';
  import { catalog, characterName, characterOf } from './pieces';
  import type { Setup } from './types';

  let { setup, change }: { setup: Setup; change: (part: Partial<Setup>) => void } = $props();

  const { edition } = $derived(setup);
  const { characters, districts } = $derived(catalog.editions[edition]);
  const ofRank = (rank: number) =>
    Object.keys(characters).filter((own) => characters[own].rank === rank);
  const purple = $derived(Object.keys(districts).filter((c) => districts[c].colour === 'purple'));

  function cast(rank: number, character: string) {
    const others = setup.characters.filter((own) => characterOf(edition, own).rank !== rank);
    change({ characters: character ? [...others, character] : others });
  }

  function include(card: string, isIn: boolean) {
    change({ purple: [...setup.purple.filter((own) => own !== card), ...(isIn ? [card] : [])] });
  }
</script>

<details>
  <summary>{t('ci-option-characters')}</summary>
  <div class="stack">
    {#each new Set(Object.values(characters).map((own) => own.rank)) as rank (rank)}
      {const choices = $derived(ofRank(rank))}
      {const chosen = $derived(choices.find((own) => setup.characters.includes(own)))}
      <label class="field">
        {t('ci-rank', { rank })}
        <select value={chosen ?? ''} onchange={(event) => cast(rank, event.currentTarget.value)}>
          {#if rank === 9}<option value="">{t('ci-none')}</option>{/if}
          {#each choices as own (own)}<option value={own}>{characterName(own)}</option>{/each}
        </select>
      </label>
      {#if chosen}<CardEntry {edition} character={chosen} />{/if}
    {/each}
  </div>
</details>
<details>
  <summary>{t('ci-option-purple', { count: setup.purple.length })}</summary>
  <div class="stack">
    {#each purple as card (card)}
      <label class="field">
        <CardEntry {edition} {card} />
        <input
          type="checkbox"
          checked={setup.purple.includes(card)}
          onchange={(event) => include(card, event.currentTarget.checked)}
        />
      </label>
    {/each}
  </div>
</details>

<style>
  summary {
    padding: 0.6rem 0;
    color: var(--accent);
    cursor: pointer;
  }
</style>
