<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import CharacterCard from './CharacterCard.svelte';
  import type { Composer } from './composer.svelte';
  import Count from './Count.svelte';
  import PieceButton from './PieceButton.svelte';
  import { characterLabel } from './pieces';
  import { fateOf, marksOn } from './standing';
  import Token from './Token.svelte';
  import type { View } from './types';

  let { view, composer, names }: { view: View; composer: Composer; names: string[] } = $props();

  const { edition, characters } = $derived(view.options);
  const isOut = (character: string, rank: number) =>
    view.face_up.includes(character) || (rank < view.called && !view.shown.includes(character));
</script>

<section aria-label={t('ci-ranks')}>
  <ol>
    {#each characters as character, index (character)}
      {const label = $derived(
        `${characterLabel(edition, character)} ${fateOf(view, character, names)}`,
      )}
      <li
        class={{ out: isOut(character, index + 1), faceUp: view.face_up.includes(character) }}
        aria-current={view.called === index + 1 ? 'step' : undefined}
      >
        <PieceButton place="rank:{character}" {label} {view} {composer}>
          <CharacterCard {edition} {character} spot="rank-{character}" />
        </PieceButton>
        <span class="marks">
          {#each marksOn(view, character) as mark (mark)}<Token name={mark} />{/each}
        </span>
      </li>
    {/each}
  </ol>
  <p>
    <span class="grow clip">
      {t(view.completed.length ? 'ci-last-round' : 'ci-round', { round: view.round })}
    </span>
    <Count
      token="city"
      text={n(view.size_to_complete)}
      label={t('ci-city-size', { size: view.size_to_complete })}
    />
    <Count
      token="cards"
      text={n(view.deck_size)}
      label={t('ci-deck', { count: view.deck_size })}
      spot="deck"
    />
    <Token name="coin" spot="bank" />
    {#if view.tax_pot}{t('ci-tax-pot', { count: view.tax_pot })}{/if}
  </p>
</section>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: clamp(3px, 0.5vw, 8px);
    --piece-width: 100%;
    --piece-height: var(--track-height, 42px);
  }
  li {
    position: relative;
    flex: 0 1 5.5rem;
    min-width: 0;
    border-radius: 6px;
  }
  [aria-current] {
    box-shadow:
      0 0 0 2.5px var(--accent),
      0 0 12px var(--gold);
  }
  .out :global(.art) {
    filter: grayscale(1);
    opacity: 0.35;
  }
  .faceUp::after {
    content: '';
    position: absolute;
    inset: 1px;
    background: linear-gradient(to top right, #0000 47%, #8c1f26 48% 52%, #0000 53%);
    pointer-events: none;
  }
  .marks {
    position: absolute;
    z-index: 2;
    top: 38%;
    inset-inline-end: -2px;
    display: flex;
    font-size: calc(var(--piece-height) * 0.42);
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 2px 0.3em 0;
    color: var(--soft);
    font-size: clamp(0.75rem, 1.1vw, 0.95rem);
    line-height: 1.2;
  }
</style>
