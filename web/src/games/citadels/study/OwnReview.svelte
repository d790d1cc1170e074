<!-- The mistakes of the seat that a companion follows. The others' secrets were never entered. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../../lib/api';
  import { t } from '../../../lib/i18n.svelte';
  import type { OwnReviewPart } from '../../../lib/openapi';
  import { attempt } from '../../../lib/toasts.svelte';
  import { percent, reasonText } from '../../../study/words';
  import type { StudyUi } from '../../../table/contract';
  import Dialog from '../../../ui/Dialog.svelte';

  type Props = {
    record: string;
    seat: number;
    study: StudyUi;
    names: string[];
    onclose: () => void;
  };
  let { record, seat, study, names, onclose }: Props = $props();

  let found = $state.raw<OwnReviewPart>({ mistakes: [], done: 0, total: 1 });

  onMount(() => {
    let isOpen = true;
    void attempt(async () => {
      while (isOpen && found.done < found.total) {
        const body = { record, seat, first: found.done };
        const part = await api<OwnReviewPart>('/companion/review', { body, patience: 60_000 });
        found = { ...part, mistakes: [...found.mistakes, ...part.mistakes] };
      }
    });
    return () => (isOpen = false);
  });
</script>

<Dialog title={t('review')} {onclose}>
  {#if found.done < found.total}
    <progress max={found.total} value={found.done} aria-label={t('review')}></progress>
  {:else if !found.mistakes.length}<p data-reviewed>{t('review-flawless')}</p>{/if}
  {#each found.mistakes as { line, round, move, best, loss, why } (line)}
    <p data-reviewed>
      <strong>{t('round', { round })}.</strong>
      {t('review-played', {
        name: names[seat],
        move: study.describeMove(move, names),
        loss: percent(loss),
      })}
      {reasonText(why, study, names)}
      <strong class="good">{t('review-better', { move: study.describeMove(best, names) })}</strong>
    </p>
  {/each}
</Dialog>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
