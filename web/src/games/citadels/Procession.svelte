<!-- The round's characters in calling order, with who held each and what befell it. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import Medal from '../../table/Medal.svelte';
  import CharacterCard from './art/CharacterCard.svelte';
  import Token from './art/Token.svelte';
  import type { Composer } from './composer.svelte';
  import { fateOf, holderOf, isReal, marksOn, wasSilent } from './fate';
  import { GAP, sizeOf } from './fit.svelte';
  import PieceButton from './PieceButton.svelte';
  import { labelOf } from './pieces';

  let { composer, names }: { composer: Composer; names: Person[] } = $props();

  // On a lower card, the markers need the room that a name would take.
  const NAMED_HEIGHT = 57;

  const isRoomy = new MediaQuery('(min-width: 480px) and (min-height: 560px)');
  let box = $state<DOMRectReadOnly>();

  const { view } = $derived(composer);
  const { edition, characters } = $derived(view.options);
  const size = $derived(
    box && sizeOf(Math.min(box.width / characters.length - GAP, box.height * 0.95), box.height),
  );
</script>

<ol
  class={['layer', { roomy: isRoomy.current }]}
  aria-label={t('ci-ranks')}
  style:--name-size="{size?.nameSize}px"
  bind:contentRect={box}
>
  {#each size ? characters : [] as character, index (character)}
    {const holder = $derived(holderOf(view, character))}
    {const piece = $derived(`character:${character}`)}
    <li
      class={{
        faceUp: view.face_up.includes(character),
        silent: wasSilent(view, character) || view.killed === character,
        played: index + 1 < view.called,
      }}
      style:width="{size!.width}px"
      aria-current={view.called === index + 1 && !view.result ? 'step' : undefined}
    >
      <PieceButton
        place="role:{character}"
        {piece}
        label="{labelOf(edition, piece)} {fateOf(view, character, names)}"
        {composer}
        isMinor={index > 0}
      >
        <CharacterCard
          {edition}
          {character}
          {size}
          spot="rank-{character}"
          isFaceOnly={size!.height < NAMED_HEIGHT}
        />
        <span class="marks">
          {#each marksOn(view, character) as mark (mark)}
            <span class={['mark', { isReal: isReal(view, character, mark) }]} data-mark={mark}>
              <Token name={mark} />
            </span>
          {/each}
        </span>
        {#if holder >= 0}
          <span class="holder" aria-hidden="true">
            <Medal seat={holder} /><bdi class="clip">{names[holder]}</bdi>
          </span>
        {/if}
      </PieceButton>
    </li>
  {/each}
</ol>

<style>
  ol {
    contain: size;
    z-index: 1;
    display: flex;
    grid-area: procession;
    justify-content: center;
    gap: max(3px, 0.4vw);
    margin-bottom: 0.35em;
  }
  li {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    border-radius: 6px;
  }
  [aria-current] {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 16px var(--gold);
  }
  .played :global(.art) {
    opacity: 0.85;
  }
  .faceUp :global(.card-face),
  .silent :global(.card-face) {
    filter: grayscale(1);
  }
  .faceUp :global(.art),
  .silent :global(.art) {
    opacity: 0.35;
  }
  .faceUp::after {
    content: '';
    position: absolute;
    inset: 1px;
    background: linear-gradient(to top right, #0000 47%, #3a3440 48% 52%, #0000 53%);
    pointer-events: none;
  }
  .marks {
    position: absolute;
    inset: max(17px, 24%) 0 auto;
    display: flex;
    justify-content: flex-end;
  }
  /* Two markers share the card's width, rings and all. */
  .mark {
    flex: 0 1 max(24px, 2.3em);
    min-width: 0;
    border: 2px solid #0000;
    border-radius: 50%;
    background: #fff9 padding-box;
  }
  .mark > :global(span) {
    width: 100%;
    height: auto;
    aspect-ratio: 1;
  }
  .isReal {
    border-color: #c0263a;
    background: #fff;
  }
  .holder {
    position: absolute;
    inset: auto 0 -0.4em;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    color: #fff;
    font-size: var(--small);
  }
  bdi {
    display: none;
  }
  .roomy {
    margin-bottom: 1.4em;
  }
  .roomy .holder {
    bottom: -1.65em;
  }
  .roomy bdi {
    display: block;
  }
</style>
