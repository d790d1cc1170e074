<!-- How a game ended, by its one result. That counts forfeits, whatever the table shows. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import { forfeitLines, winnersText } from '../../lib/results';
  import type { Study } from '../types';

  let { replay, names }: { replay: Study; names: Person[] } = $props();

  const result = $derived(replay.result!);
  const forfeits = $derived(forfeitLines(result, names));
  /** The last table then shows other points than those by which the game was decided. */
  const wasPlayedOn = $derived(
    String(result.scores) !== String(replay.scores) ||
      (replay.is_over && result.reason !== 'finished'),
  );
</script>

<p data-result>
  <!-- A solo game has no winner. -->
  {#if names.length === 1}<strong>{t('game-over')}.</strong>
  {:else}
    <strong>{winnersText(result.winners.map((seat) => names[seat]))}.</strong>
    {[...forfeits, ...(wasPlayedOn ? [t('replay-played-on')] : [])].join(' ')}
  {/if}
</p>
