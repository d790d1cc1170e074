<!-- The mistakes of the seat that a companion follows. The others' secrets were never entered. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { asVisitor } from '../../../lib/guest';
  import { t } from '../../../lib/i18n.svelte';
  import type { StartAndMoves } from '../../../lib/openapi';
  import type { Person } from '../../../lib/person';
  import { explain } from '../../../lib/toasts.svelte';
  import { patience } from '../../../study/asking';
  import { reviewOf } from '../../../study/companion/shelf';
  import { percent, reasonText } from '../../../study/words';
  import type { StudyUi } from '../../../table/contract';
  import Dialog from '../../../ui/Dialog.svelte';

  type Props = {
    record: StartAndMoves;
    seat: number;
    study: StudyUi;
    names: Person[];
    onclose: () => void;
  };
  let { record, seat, study, names, onclose }: Props = $props();

  const kept = untrack(() => reviewOf(record, seat));
  const found = $derived(kept.current ?? { mistakes: [], done: 0, total: 1 });
  const asking = new AbortController();
  let failure = $state.raw<unknown>();

  async function goOn() {
    failure = undefined;
    try {
      for (let { done, total, mistakes } = found; done < total;) {
        const call = { body: { record, seat, first: done }, patience, signal: asking.signal };
        const part = await asVisitor.post('/api/companion/review', call);
        [done, total, mistakes] = [part.done, part.total, [...mistakes, ...part.mistakes]];
        kept.write({ done, total, mistakes });
      }
    } catch (error) {
      failure = error;
    }
  }

  onMount(() => {
    void goOn();
    return () => asking.abort();
  });
</script>

<Dialog title={t('review')} {onclose}>
  {#if failure}
    <p role="alert">{explain(failure)}</p>
    <button class="button" onclick={goOn}>{t('try-again')}</button>
  {:else if found.done < found.total}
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
