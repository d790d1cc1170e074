<!-- How a game ended, also when somebody gave up. -->
<script lang="ts" module>
  import { isolated, listOf, t } from '../../lib/i18n.svelte';

  export const winnersText = (winners: number[], names: string[]) =>
    t(winners.length > 1 ? 'result-shared' : 'result-winner', {
      names: listOf(winners.map((seat) => isolated(names[seat]))),
    });
</script>

<script lang="ts">
  import type { Result } from '../../lib/types';

  let { result, names }: { result: Result; names: string[] } = $props();
</script>

<p data-result>
  <strong>{winnersText(result.winners, names)}.</strong>
  {#each result.forfeits ?? [] as reason, seat (seat)}
    {#if reason}{t('forfeit', { name: names[seat], reason })}{/if}
  {/each}
</p>
