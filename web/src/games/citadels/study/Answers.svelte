<!-- The ways to answer what the companion asks: a card, some cards, who is called, or a number. -->
<script lang="ts">
  import { n, outOf, t } from '../../../lib/i18n.svelte';
  import type { Question } from '../../../lib/openapi';
  import type { Entering } from '../../../study/companion/CompanionTable.svelte';
  import Medal from '../../../table/Medal.svelte';
  import Picture from '../Picture.svelte';
  import { characterName } from '../pieces';
  import type { View } from '../types';
  import { describeMove, pieceIn } from './moves';
  import Picker from './Picker.svelte';

  let { question, view, names, enter }: { question: Question; view: View } & Entering = $props();

  const { kind, options, count } = $derived(question);
  let chosen = $state.raw<string[]>([]);

  const callsOf = (character: string) =>
    options.filter((option) => option.endsWith(` ${character}`));
  const seatIn = (entry: string) => Number(entry.split(' ')[1]);

  function choose(name: string) {
    const isRepeat = kind !== 'hand' && chosen.includes(name);
    chosen = isRepeat
      ? chosen.filter((picked) => picked !== name)
      : [...chosen, name].slice(-count);
  }
</script>

{#if kind === 'deal'}
  <Picker moves={options} {view} choose={(move) => enter([move])} />
{:else if kind === 'call'}
  {#each view.options.characters.filter((candidate) => callsOf(candidate).length) as character (character)}
    <div class="row wrap call">
      <Picture piece="character:{character}" {view} isSmall />
      <span class="grow">{characterName(character)}</span>
      {#each callsOf(character) as entry (entry)}
        <button
          class="button"
          data-pick={entry}
          aria-label={describeMove(entry, names)}
          onclick={() => enter([entry])}
        >
          <Medal seat={seatIn(entry)} />{seatIn(entry) === view.seat ? names[view.seat] : ''}
        </button>
      {/each}
    </div>
  {/each}
  {#if options.includes('call none')}
    <button class="button" data-pick="call none" onclick={() => enter(['call none'])}>
      {t('ci-entry-nobody')}
    </button>
  {/if}
{:else if ['pack', 'characters', 'hand'].includes(kind)}
  <div class="row">
    <span class="row wrap grow chosen">
      {#each chosen as name, at (at)}
        <button aria-label={t('editor-remove')} onclick={() => (chosen = chosen.toSpliced(at, 1))}>
          <Picture piece={pieceIn(name)!} {view} isSmall />
        </button>
      {/each}
    </span>
    <button
      class="button primary"
      data-done
      disabled={chosen.length < count}
      onclick={() => enter([[kind, ...chosen].join(' ')])}
    >
      {t('ci-enter')} <span class="figure ratio">{outOf(chosen.length, count)}</span>
    </button>
  </div>
  {#if kind === 'hand'}
    <Picker moves={options} {view} {choose} />
  {:else}
    <div class="row wrap cards">
      {#each options as name (name)}
        <button
          class="piece"
          data-pick={name}
          aria-pressed={chosen.includes(name)}
          onclick={() => choose(name)}
        >
          <Picture piece={pieceIn(name)!} {view} />
        </button>
      {/each}
    </div>
  {/if}
{:else}
  <div class="row wrap">
    {#each options as entry (entry)}
      <button class="button" data-pick={entry} onclick={() => enter([entry])}>
        {kind === 'crowned' ? names[seatIn(entry)] : n(Number(entry.split(' ').at(-1)))}
      </button>
    {/each}
  </div>
{/if}

<style>
  .call {
    gap: 0.25rem;
  }
  .call .grow {
    flex-basis: 5em;
  }
  .call .button {
    min-height: 40px;
    padding: 0 0.4rem;
  }
  .chosen {
    gap: 0;
  }
  .chosen button {
    min-width: 32px;
    min-height: 40px;
  }
  .cards {
    gap: 7px;
  }
</style>
