<!-- Finds a character in one tap, and a district in two: its colour, and then the card. -->
<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import Picture from '../Picture.svelte';
  import { colourName, districtOf } from '../pieces';
  import { COLOURS, type Colour } from '../types';
  import { pieceIn } from './moves';

  interface Props {
    moves: string[];
    choose: (move: string) => void;
    view: { options: { edition: string } };
  }
  let { moves, choose, view }: Props = $props();

  const FEW = 9;
  let chosen = $state<Colour>();

  function colourOf(move: string): Colour | undefined {
    const [kind, name] = pieceIn(move)!.split(':');
    return kind === 'district' ? districtOf(view.options.edition, name).colour : undefined;
  }

  const colours = $derived(
    moves.length > FEW
      ? COLOURS.filter((option) => moves.some((move) => colourOf(move) === option))
      : [],
  );
  const colour = $derived(colours.find((option) => option === chosen) ?? colours.at(0));
  const shown = $derived(moves.filter((move) => !colour || colourOf(move) === colour));
</script>

{#if colour}
  <div class="row colours" role="group" aria-label={t('ci-picker-colour')}>
    {#each colours as option (option)}
      <button
        class={['button', { primary: option === colour }]}
        data-colour={option}
        aria-pressed={option === colour}
        onclick={() => (chosen = option)}
      >
        {colourName(option)}
      </button>
    {/each}
  </div>
{/if}
<div class="row wrap">
  {#each shown as move (move)}
    <button data-pick={move} onclick={() => choose(move)}>
      <Picture piece={pieceIn(move)!} {view} />
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 4px;
  }
  .colours .button {
    flex: 1 1 auto;
    padding: 0;
    font-size: 13px;
  }
</style>
