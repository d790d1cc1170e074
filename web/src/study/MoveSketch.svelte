<!-- A move in little room. Its full words are for screen readers, and show on hover. -->
<script lang="ts">
  import type { Person } from '../lib/person';
  import type { CommonView, GameUi, StudyUi } from '../table/contract';

  type Props = { move: string; ui: GameUi; study: StudyUi; view: CommonView; names: Person[] };
  let { move, ui, study, view, names }: Props = $props();

  const { text, pieces } = $derived(study.sketchMove(move, names));
  const words = $derived(study.describeMove(move, names));
</script>

<span class="sketch" title={words}>
  <span class="unseen">{words}</span>
  <span aria-hidden="true">
    {text}
    {#each pieces as piece, at (at)}<ui.Picture {piece} {view} isSmall />{/each}
  </span>
</span>

<style>
  .sketch {
    position: relative;
  }
</style>
