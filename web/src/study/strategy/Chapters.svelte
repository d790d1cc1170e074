<script lang="ts">
  import { onMount } from 'svelte';
  import { n, t } from '../../lib/i18n.svelte';
  import type { Strategy } from '../../lib/openapi';
  import { linkPart, showLinkParts } from '../../lib/router.svelte';
  import Chart from './Chart.svelte';
  import Evidence from './Evidence.svelte';
  import { addressOf, paragraphs } from './words';

  let { game, guide }: { game: string; guide: Strategy } = $props();

  const title = $derived(t('strategy-title', { game: t(`game-${game}`) }));

  onMount(() => {
    const heading = document.getElementById(`chapter-${linkPart('chapter')}`);
    heading?.scrollIntoView();
    heading?.focus();
  });
</script>

<svelte:head><title>{title}</title></svelte:head>

{#snippet prose(id: string)}
  {#each paragraphs(id) as text (text)}<p>{text}</p>{/each}
{/snippet}

<main class={['page stack', game]}>
  <h1>{title}</h1>
  {@render prose(`strategy-${game}`)}
  <nav class="panel" aria-label={t('strategy-contents')}>
    <ol>
      {#each guide.chapters as { name }, at (name)}
        <li>
          <a class="row" href={addressOf(game, name)}>
            <span class="number">{n(at + 1)}</span>
            {t(`strategy-${game}-${name}`)}
          </a>
        </li>
      {/each}
    </ol>
  </nav>
  {#each guide.chapters as chapter, at (chapter.name)}
    {const id = $derived(`strategy-${game}-${chapter.name}`)}
    <section class="panel stack" data-chapter={chapter.name}>
      <h2 class="row" id="chapter-{chapter.name}" tabindex="-1">
        <span class="number">{n(at + 1)}</span>
        {t(id)}
      </h2>
      {@render prose(`${id}-text`)}
      <Chart {game} {guide} {chapter} />
      <!-- The address keeps the chapter, so that the browser's way back leads to it. -->
      <a
        class="button primary"
        href="strategy/{game}/{chapter.name}"
        onclick={() => showLinkParts(`chapter=${chapter.name}`)}
      >
        {t('strategy-try')}
      </a>
      <Evidence {game} {guide} {chapter} />
    </section>
  {/each}
</main>

<style>
  p {
    line-height: 1.55;
  }
  h2 {
    align-items: baseline;
    scroll-margin-top: 1.5rem;
    font-family: inherit;
    font-weight: 600;
  }
  nav {
    padding-block: 0.4rem;
  }
  nav a {
    min-height: 44px;
    color: inherit;
    text-decoration: none;
  }
  nav a:hover {
    text-decoration: underline;
  }
  .number {
    flex: none;
    min-width: 1.3em;
    color: var(--accent);
    font-weight: 600;
  }
</style>
