<script lang="ts">
  import { soloBests } from '../lib/daily';
  import { n, t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo } from '../lib/types';
  import Stars from './Stars.svelte';
  import { openSolo } from './starting';

  let { info }: { info: GameInfo } = $props();

  const bests = $derived(soloBests(info.name));
  const starsOf = (number: number) => bests[number]?.stars ?? 0;
  const stars = $derived(info.solo.reduce((sum, { number }) => sum + starsOf(number), 0));
  const next = $derived(
    info.solo.find(({ number }) => !starsOf(number)) ??
      info.solo.find(({ number }) => starsOf(number) < 3),
  );
  const play = (number: number) => attempt(() => openSolo(info.name, number));
  const title = $derived(t('solo-title', { game: t(`game-${info.name}`) }));
</script>

<svelte:head><title>{title}</title></svelte:head>

<h1>{title}</h1>
<section class="panel stack">
  <p>{t('solo-about')}</p>
  {#if next}
    <button class="button primary" onclick={() => play(next.number)}>
      {t('solo-play', { number: next.number })}
    </button>
  {/if}
  <p class="soft">{t('solo-progress', { stars, count: 3 * info.solo.length })}</p>
</section>
<ul>
  {#each info.solo as { number, target, par } (number)}
    <li>
      <button class="panel row" onclick={() => play(number)}>
        <span class="number">{n(number)}</span>
        <span class="grow">
          <strong>{t('solo-target', { target })}</strong><br />
          <span class="soft">
            {t('solo-par', { par })}
            {#if bests[number]}· {t('solo-best', { turns: bests[number].turns })}{/if}
          </span>
        </span>
        <Stars count={starsOf(number)} />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.5rem;
  }
  li button {
    width: 100%;
    height: 100%;
    padding: 0.5rem 0.8rem;
    text-align: start;
  }
  .number {
    width: 1.6em;
    color: var(--accent);
    font: 700 1.3rem var(--display);
  }
</style>
