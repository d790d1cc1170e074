<!-- The best few moves, above the prompt. A tap plays one. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { AnalysedMove } from '../../lib/openapi';
  import type { Person } from '../../lib/person';
  import { explain } from '../../lib/toasts.svelte';
  import type { CommonView, GameUi, StudyUi } from '../../table/contract';
  import MoveSketch from '../MoveSketch.svelte';
  import { chanceText } from '../words';
  import type { Engine } from './engine.svelte';

  interface Props {
    engine: Engine;
    moves: AnalysedMove[];
    play: (moves: string[]) => void;
    ui: GameUi;
    study: StudyUi;
    view: CommonView;
    names: Person[];
  }
  let { engine, moves, play, ...drawing }: Props = $props();
</script>

<!-- It changes too often to be read out. The panel has the same moves. -->
<div class="best" aria-live="off" data-nodes={engine.analysis?.nodes}>
  {#each moves as rated (rated.move)}
    <button data-best={rated.move} onclick={() => play([rated.move])}>
      <strong class="figure">{chanceText(rated)}</strong>
      <span class="clip"><MoveSketch move={rated.move} {...drawing} /></span>
    </button>
  {:else}<span class="soft">{engine.failure ? explain(engine.failure) : t('board-thinking')}</span>
  {/each}
</div>

<style>
  .best {
    display: flex;
    align-items: center;
    gap: 0.25em;
    height: 40px;
    margin: -0.2em -0.3em;
  }
  button {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-width: 40px;
    height: 40px;
    padding: 0 0.35em;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
    font-size: 12px;
    line-height: 1.1;
  }
  :global(.desk) button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: inherit;
  }
  :global(.sideways) .best {
    flex-wrap: wrap;
    height: auto;
    min-height: 40px;
  }
  button:first-child {
    flex-shrink: 0.3;
  }
  button:first-child strong {
    color: var(--focus);
  }
</style>
