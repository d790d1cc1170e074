<!-- Each seat's chances, and the moves with their lines. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import type { CommonView, GameUi, StudyUi } from '../../table/contract';
  import Medal from '../../table/Medal.svelte';
  import { seatColour } from '../../table/seats';
  import MoveLine from '../MoveLine.svelte';
  import { chanceText, percent } from '../words';
  import type { Engine } from './engine.svelte';

  interface Props {
    engine: Engine;
    isOn: boolean;
    play: (moves: string[]) => void;
    ui: GameUi;
    study: StudyUi;
    view: CommonView;
    names: Person[];
  }
  let { engine, isOn = $bindable(), play, ui, study, view, names }: Props = $props();

  const FEW = 3;
  const LONGEST_LINE = 5;
  let showsEvery = $state(false);
  const { analysis } = $derived(engine);
</script>

<label class="row">
  <input type="checkbox" bind:checked={isOn} />
  <span class="grow">{t('board-engine')}</span>
  {#if analysis}
    <span class="soft">
      {t(engine.isThinking ? 'board-nodes-so-far' : 'board-nodes', { count: analysis.nodes })}
    </span>
  {/if}
</label>
{#if analysis}
  <div class="bar" aria-hidden="true">
    {#each analysis.chances as chance, seat (seat)}
      <span style:flex-grow={chance} style:background={seatColour(seat)}></span>
    {/each}
  </div>
  <ul class="row wrap chances">
    {#each analysis.chances as chance, seat (seat)}
      <li class="row">
        <Medal {seat} /><span class="unseen">{names[seat]}</span>{percent(chance)}
      </li>
    {/each}
  </ul>
  <ol>
    {#each analysis.moves.slice(0, showsEvery ? undefined : FEW) as rated (rated.move)}
      <li>
        <button
          title={t('board-move-figures', { visits: rated.visits, prior: percent(rated.prior) })}
          onclick={() => play([rated.move])}
        >
          <strong class="figure">{chanceText(rated)}</strong>
          <span>
            {study.describeMove(rated.move, names, view)}
            {#if rated.line.length > 1}
              <MoveLine moves={rated.line.slice(1, LONGEST_LINE)} {ui} {study} {view} {names} />
            {/if}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if analysis.moves.length > FEW}
    <button class="more" aria-expanded={showsEvery} onclick={() => (showsEvery = !showsEvery)}>
      {showsEvery ? t('board-few-moves') : t('board-every-move', { count: analysis.moves.length })}
    </button>
  {/if}
{/if}

<style>
  label {
    min-height: 32px;
  }
  .bar {
    display: flex;
    gap: 1px;
    height: 0.6em;
    margin-block: -0.4rem;
    overflow: hidden;
    border-radius: 0.3em;
  }
  .bar span {
    transition: flex-grow 0.3s;
  }
  .chances li {
    gap: 0.2em;
  }
  ol button {
    display: grid;
    grid-template-columns: minmax(2.6em, auto) 1fr;
    gap: 0.3em;
    width: 100%;
    min-height: 40px;
    padding-block: 0.3em;
    border-top: 1px solid var(--line);
    font-size: max(12px, 0.92em);
    text-align: start;
  }
  ol button > span {
    display: grid;
    gap: 0.2em;
  }
  .more {
    min-height: 32px;
    margin-block: -0.6rem;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
