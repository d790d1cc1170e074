<!-- How a game ended, by its one result. That counts forfeits, whatever the table shows. -->
<script lang="ts" module>
  import { isolated, listOf, t } from '../../lib/i18n.svelte';

  export const winnersText = (winners: number[], names: string[]) =>
    t(winners.length > 1 ? 'result-shared' : 'result-winner', {
      names: listOf(winners.map((seat) => isolated(names[seat]))),
    });
</script>

<script lang="ts">
  import type { Study } from '../types';

  let { replay, names }: { replay: Study; names: string[] } = $props();

  const result = $derived(replay.result!);
  const forfeits = $derived(
    result.forfeits.flatMap((reason, seat) =>
      reason ? t('forfeit', { name: names[seat], reason }) : [],
    ),
  );
  /** The last table then shows other points than those by which the game was decided. */
  const wasPlayedOn = $derived(
    String(result.scores) !== String(replay.scores) ||
      (replay.is_over && result.reason !== 'finished'),
  );
</script>

<p data-result>
  <strong>{winnersText(result.winners, names)}.</strong>
  {[...forfeits, ...(wasPlayedOn ? [t('replay-played-on')] : [])].join(' ')}
</p>
