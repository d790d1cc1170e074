<!-- What a rival may have done. A kind of move with many cards or targets opens to them. -->
<script lang="ts">
  import { hasMessage, t } from '../../../lib/i18n.svelte';
  import type { Entering } from '../../../study/companion/CompanionTable.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { messageId, readMove } from '../moves';
  import type { View } from '../types';
  import { describeMove, pieceIn } from './moves';
  import Picker from './Picker.svelte';

  let { options, view, names, enter }: { options: string[]; view: View } & Entering = $props();

  let opened = $state<string>();

  const verbOf = (move: string) => (move.endsWith('?') ? move : readMove(move, view.to_move).verb);
  const verbs = $derived(
    [...new Set(options.map(verbOf))].sort((a, b) => +(a === 'end') - +(b === 'end')),
  );
  const movesOf = (verb: string) => options.filter((move) => verbOf(move) === verb);
  const label = (verb: string) =>
    hasMessage(`ci-verb-${messageId(verb)}`) ? t(`ci-verb-${messageId(verb)}`) : '';

  /** Groups the moves by the seat that they are aimed at. */
  function bySeat(moves: string[]): [number | undefined, string[]][] {
    const seatOf = (move: string) => readMove(move, view.to_move).number;
    return [...new Set(moves.map(seatOf))].map((seat) => [
      seat,
      moves.filter((move) => seatOf(move) === seat),
    ]);
  }

  function choose(move: string) {
    opened = undefined;
    enter([move]);
  }
</script>

<span class="grow asking">{t('ci-ask-move', { name: names[view.to_move!] })}</span>
{#each verbs as verb (verb)}
  {#if label(verb)}
    <button class="button" data-verb={verb} onclick={() => (opened = verb)}>{label(verb)}</button>
  {:else}
    {#each movesOf(verb) as move (move)}
      <button class="button" data-pick={move} onclick={() => choose(move)}>
        {describeMove(move, names)}
      </button>
    {/each}
  {/if}
{/each}

{#if opened}
  {const moves = $derived(movesOf(opened))}
  <Dialog title={label(opened)} onclose={() => (opened = undefined)}>
    {#if moves.every(pieceIn)}
      {#each bySeat(moves) as [seat, aimed] (seat)}
        {#if seat !== undefined}<h3>{names[seat]}</h3>{/if}
        <Picker moves={aimed} {view} {choose} />
      {/each}
    {:else}
      {#each moves as move (move)}
        <button class="button" data-pick={move} onclick={() => choose(move)}>
          {describeMove(move, names)}
        </button>
      {/each}
    {/if}
  </Dialog>
{/if}

<style>
  .asking {
    flex-basis: 100%;
  }
</style>
