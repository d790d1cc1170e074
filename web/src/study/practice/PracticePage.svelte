<!-- One game's mistakes, or those that are due, one after another. -->
<script lang="ts">
  import { loadStudy } from '../../games';
  import { api } from '../../lib/api';
  import { asGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { ExerciseList } from '../../lib/openapi';
  import Header from '../../ui/Header.svelte';
  import Waiting from '../Waiting.svelte';
  import Exercise from './Exercise.svelte';

  let { only }: { only?: string } = $props();

  /** For each that is done, whether the first try was right. */
  let results = $state.raw<boolean[]>([]);

  const path = $derived(`/practice/mistakes${only ? `?study=${only}` : ''}`);
  const load = () => asGuest((guest) => api<ExerciseList>(path, { guest }));
</script>

<svelte:head><title>{t('practice-learn')}</title></svelte:head>

<Waiting on={load()}>
  {#snippet children({ exercises })}
    {#if results.length < exercises.length}
      {#key results.length}
        {const exercise = $derived(exercises[results.length])}
        <Waiting on={loadStudy(exercise.game)}>
          {#snippet children(loaded)}
            <Exercise
              {exercise}
              {...loaded}
              title={t('practice-number', { number: results.length + 1, count: exercises.length })}
              ondone={(isRight) => (results = [...results, isRight])}
            />
          {/snippet}
        </Waiting>
      {/key}
    {:else}
      <Header />
      <main class="page stack">
        <h1>{t('practice-learn')}</h1>
        <section class="panel stack">
          <p data-practised={results.length}>
            {results.length
              ? t('practice-done', { right: results.filter(Boolean).length, count: results.length })
              : t('practice-nothing')}
          </p>
          <div class="row wrap">
            <a class="button primary" href="progress">{t('progress')}</a>
            {#if only}<a class="button" href="replay/{only}#review=">{t('review')}</a>{/if}
          </div>
        </section>
      </main>
    {/if}
  {/snippet}
</Waiting>
