<!-- One seat's game in three sentences: where it turned, its luck, and one thing to practise. -->
<script lang="ts">
  import { hasMessage, t } from '../../lib/i18n.svelte';
  import type { ReviewSummary, TurningPoint } from '../../lib/openapi';
  import type { Person } from '../../lib/person';
  import { percent } from '../words';

  interface Props {
    summary: ReviewSummary;
    names: Person[];
    game: string;
    /** Whether other seats' summaries stand beside it. */
    isNamed: boolean;
    /** Shows the table just before that frame's move. */
    show: (frame: number) => void;
    /** Asks for better moves than those of these frames. Absent if they cannot be practised. */
    practise?: (frames: number[]) => void;
  }
  let { summary, names, game, isNamed, show, practise }: Props = $props();

  const { turning_point: point, focus } = $derived(summary);
  const name = $derived(names[summary.seat]);

  const turnText = ({ frame, cause, seat, swing }: TurningPoint) =>
    t(`summary-${cause}${cause === 'own-move' ? '' : swing > 0 ? '-raised' : '-lowered'}`, {
      move: frame,
      swing: percent(Math.abs(swing)),
      name: seat === null ? name : names[seat],
      target: name,
    });

  const focusText = (topic: string) =>
    t('summary-practise', {
      advice: hasMessage(`practise-${topic}`) ? t(`practise-${topic}`) : `${t(`kind-${topic}`)}.`,
    });
</script>

<section class="stack" data-summary={summary.seat}>
  {#if isNamed}<strong><bdi>{name}</bdi></strong>{/if}
  <p>
    {point ? turnText(point) : t('summary-no-turn')}
    {t(`summary-luck-${summary.fortune}`, {
      name,
      luck: percent(Math.abs(summary.luck)),
      more: Math.abs(summary.luck) > summary.loss ? 'luck' : 'moves',
    })}
    {focus ? focusText(focus.topic) : t('summary-no-practice')}
  </p>
  <div class="row wrap">
    {#if point}
      <button class="button" onclick={() => show(point.frame)}>
        {t('summary-show', { move: point.frame })}
      </button>
    {/if}
    {#if focus && practise}
      <button class="button" onclick={() => practise(focus.frames)}>
        {t('summary-practise-it')}
      </button>
    {:else}<a class="button" href="puzzles/{game}">{t('summary-puzzles')}</a>{/if}
  </div>
</section>

<style>
  section {
    gap: 0.4em;
    padding: 0.5em 0.6em;
    border-radius: 10px;
    background: var(--noted);
  }
</style>
