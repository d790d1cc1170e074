<!-- One game's mistakes, or those that are due, one after another. -->
<script lang="ts">
  import { loadStudy } from '../../games';
  import { t } from '../../lib/i18n.svelte';
  import { linkPart } from '../../lib/router.svelte';
  import Header from '../../ui/Header.svelte';
  import Waiting from '../Waiting.svelte';
  import Exercise from './Exercise.svelte';
  import { keepRun, openRun, type Run } from './run';

  let { only }: { only?: string } = $props();

  let run = $state.raw<Run>();

  const load = async () => (run = await openRun(only, linkPart('moves') ?? undefined));
  const done = $derived(run?.results.length ?? 0);

  function ondone(isRight: boolean) {
    run = { ...run!, results: [...run!.results, isRight], tried: undefined, hasSlipped: false };
    keepRun(run);
  }
</script>

<svelte:head><title>{t('practice-learn')}</title></svelte:head>

<Waiting on={load()}>
  {#snippet children({ exercises })}
    {#if done < exercises.length}
      {#key done}
        <Waiting on={loadStudy(exercises[done].game)}>
          {#snippet children(loaded)}<Exercise run={run!} {...loaded} {ondone} />{/snippet}
        </Waiting>
      {/key}
    {:else}
      <Header />
      <main class="page stack">
        <h1>{t('practice-learn')}</h1>
        <section class="panel stack">
          <p data-practised={done}>
            {done
              ? t('practice-done', { right: run!.results.filter(Boolean).length, count: done })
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
