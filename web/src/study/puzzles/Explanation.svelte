<!-- Why a best-move puzzle's solution is best: what it does, and the chances of the next best. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import type { Explanation } from '../../lib/openapi';
  import type { Person } from '../../lib/person';
  import type { StudyUi } from '../../table/contract';
  import { percent, reasonText } from '../words';

  type Props = { explanation: Explanation; study: StudyUi; names: Person[]; children: Snippet };
  let { explanation, study, names, children }: Props = $props();

  const { reason, objection } = $derived(explanation);
  const [best, nextBest] = $derived(
    Object.entries(explanation.chances).map(([move, chance]) => ({
      move: study.describeMove(move, names),
      chance: percent(chance),
    })),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (keyboards must be able to scroll it) -->
<div role="group" aria-label={t('reasons-label')} tabindex="0">
  <p data-reason>
    {@render children()}
    {t('puzzle-best', best)}
    {reason ? reasonText(reason, study, names) : ''}
  </p>
  <p>
    {t('puzzle-next-best', nextBest)}
    {objection ? reasonText(objection, study, names) : ''}
  </p>
</div>

<style>
  /* On a short screen long reasons scroll, and leave the table its room. */
  div {
    max-height: max(7.4em, 100dvh - 29rem);
    overflow-y: auto;
  }
</style>
