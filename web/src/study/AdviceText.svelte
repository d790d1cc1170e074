<script lang="ts">
  import type { StudyUi } from '../games/contract';
  import { t } from '../lib/i18n.svelte';
  import { pointAt } from './pointer';
  import type { Advice } from './types';
  import { reasonText } from './words';

  type Props = {
    advice: Advice;
    view: unknown;
    names: string[];
    study: Pick<StudyUi, 'piecesOf' | 'describeMove'>;
  };
  let { advice, view, names, study }: Props = $props();

  $effect(() => pointAt(study.piecesOf(advice.move, view)));
</script>

<p data-advice={advice.move}>
  <strong>{t('hint-move', { move: study.describeMove(advice.move, view, names) })}</strong>
  {reasonText(advice.reason)}
</p>
