<!-- Some moves in a row. -->
<script lang="ts">
  import type { Person } from '../lib/person';
  import type { CommonView, GameUi, StudyUi } from '../table/contract';
  import MoveSketch from './MoveSketch.svelte';

  type Props = { moves: string[]; ui: GameUi; study: StudyUi; view: CommonView; names: Person[] };
  let { moves, ...shared }: Props = $props();
</script>

<span class="line">
  {#each moves.filter((move) => move !== 'pay') as move, at (at)}
    <span><MoveSketch {move} {...shared} /></span>
  {/each}
</span>

<style>
  .line {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15em 0.3em;
    font-size: var(--small);
  }
  .line > span {
    padding: 0.05em 0.3em;
    border-radius: 0.4em;
    background: var(--sunken);
  }
</style>
