<!-- The characters and the special districts as cards. A fault is shown beside its cause. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Refusal } from '../../lib/types';
  import { explain } from '../../lib/toasts.svelte';
  import CardEntry from './CardEntry.svelte';
  import Picture from './Picture.svelte';
  import { catalog, characterName, characterOf, labelOf, ruleOf } from './pieces';
  import type { Setup } from './types';

  type Props = { setup: Setup; refusal?: Refusal; change: (part: Partial<Setup>) => void };
  let { setup, refusal, change }: Props = $props();

  const { edition } = $derived(setup);
  const view = $derived({ options: setup });
  const { characters, districts } = $derived(catalog.editions[edition]);
  const ranks = $derived([
    ...new Set(Object.values(characters).map((character) => character.rank)),
  ]);
  const ofRank = (rank: number) =>
    Object.keys(characters).filter((candidate) => characters[candidate].rank === rank);
  const purple = $derived(
    Object.keys(districts).filter((card) => districts[card].colour === 'purple'),
  );

  let isChoosingCast = $state(false);
  let isChoosingPurple = $state(false);

  function cast(rank: number, character?: string) {
    const others = setup.characters.filter(
      (candidate) => characterOf(edition, candidate).rank !== rank,
    );
    change({ characters: character ? [...others, character] : others });
  }

  function include(card: string, isIn: boolean) {
    change({ purple: [...setup.purple.filter((kept) => kept !== card), ...(isIn ? [card] : [])] });
  }

  $effect(() => {
    if (refusal?.details.rank) isChoosingCast = true;
    if (refusal?.details.card) isChoosingPurple = true;
  });
</script>

{#snippet fault(isHere: boolean)}
  {#if isHere}<p class="bad" role="alert" data-fault>{explain(refusal)}</p>{/if}
{/snippet}

<ul class="row wrap cast" aria-label={t('ci-ranks')}>
  {#each ranks
    .flatMap(ofRank)
    .filter((candidate) => setup.characters.includes(candidate)) as character (character)}
    <li><Picture piece="character:{character}" {view} /></li>
  {/each}
</ul>

<details bind:open={isChoosingCast}>
  <summary>{t('ci-option-characters')}</summary>
  <div class="choices">
    {#each isChoosingCast ? ranks : [] as rank (rank)}
      {const chosen = $derived(
        ofRank(rank).find((candidate) => setup.characters.includes(candidate)),
      )}
      <fieldset>
        <legend>{t('ci-rank', { rank })}</legend>
        <div class="row">
          {#each [...ofRank(rank), ...(rank === catalog.limits.optional_rank ? [undefined] : [])] as candidate (candidate)}
            <label class={['option', { chosen: candidate === chosen }]}>
              <input
                type="radio"
                name="rank-{rank}"
                value={candidate ?? ''}
                aria-label={candidate ? characterName(candidate) : t('ci-none')}
                checked={candidate === chosen}
                onchange={() => cast(rank, candidate)}
              />
              {#if candidate}<Picture piece="character:{candidate}" {view} />{:else}<span
                  class="nobody"
                >
                  {t('ci-none')}
                </span>{/if}
            </label>
          {/each}
        </div>
        {#if chosen}<p class="soft">{ruleOf(edition, `character:${chosen}`)}</p>{/if}
        {@render fault(refusal?.details.rank === rank)}
      </fieldset>
    {/each}
  </div>
</details>

<details bind:open={isChoosingPurple}>
  <summary>{t('ci-option-purple', { count: setup.purple.length })}</summary>
  <div class="choices">
    {#each isChoosingPurple ? purple : [] as card (card)}
      <div>
        <label class="field">
          <CardEntry {edition} piece="district:{card}" />
          <input
            type="checkbox"
            aria-label={labelOf(edition, `district:${card}`)}
            checked={setup.purple.includes(card)}
            onchange={(event) => include(card, event.currentTarget.checked)}
          />
        </label>
        {@render fault(refusal?.details.card === card)}
      </div>
    {/each}
  </div>
</details>

<style>
  .cast {
    justify-content: center;
    gap: 5px;
    padding: 0.6rem 0.2rem;
    border-radius: var(--radius);
    background: var(--cloth);
    --picture-width: 68px;
  }
  summary {
    padding: 0.6rem 0;
    color: var(--accent);
    cursor: pointer;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18.5rem), 1fr));
    gap: 0.8rem 1.2rem;
    --picture-width: 68px;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset .row {
    gap: 6px;
    margin-block: 0.3rem;
  }
  .option {
    position: relative;
    border-radius: 6px;
  }
  .option input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    appearance: none;
    cursor: pointer;
  }
  .option:not(.chosen) :global(.art) {
    opacity: 0.45;
  }
  .chosen {
    box-shadow:
      0 0 0 1px var(--panel),
      0 0 0 4px var(--accent);
  }
  .nobody {
    display: grid;
    place-items: center;
    width: 68px;
    height: 92px;
    border: 1px dashed var(--line);
    border-radius: 6px;
    font-size: 0.85rem;
    text-align: center;
  }
  .bad {
    font-weight: 600;
  }
</style>
