<!-- The end of a solo challenge: its stars, and what to play next. -->
<script lang="ts">
  import { serverInfo } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import type { Challenge } from '../lib/openapi';
  import { attempt } from '../lib/toasts.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Stars from './Stars.svelte';
  import { openSolo } from './starting';

  type Props = { game: string; challenge: Challenge; isOwn: boolean; onclose: () => void };
  let { game, challenge, isOwn, onclose }: Props = $props();

  const { number, par, stars, outcome } = $derived(challenge as Required<Challenge>);
  const over = $derived((outcome?.rounds ?? 0) - par);
  let hasNext = $state(false);
  void serverInfo().then(({ games }) => {
    hasNext = games.some(({ name, solo }) => name === game && solo.length > number);
  });
  const play = (wanted: number) => attempt(() => openSolo(game, wanted));
</script>

<Dialog title={t('solo-number', { number })} {onclose}>
  <p class="stars"><Stars count={stars} /></p>
  <p role="status">
    {#if stars}
      {t('solo-reached', { turns: outcome!.rounds })}
      {t(over > 0 ? 'solo-over-par' : over ? 'solo-under-par' : 'solo-at-par', { par })}
    {:else}{t('solo-not-reached')}{/if}
  </p>
  {const goesOn = $derived(isOwn && hasNext && stars > 0)}
  {#if goesOn}
    <button class="button primary" onclick={() => play(number + 1)}>{t('solo-next')}</button>
  {/if}
  <button class={['button', { primary: !goesOn }]} onclick={() => play(number)}>
    {t(isOwn ? 'solo-again' : 'daily-play')}
  </button>
  <a class="button" href="solo/{game}">{t('solo-all')}</a>
</Dialog>

<style>
  p {
    text-align: center;
  }
  .stars {
    font-size: 2.4rem;
    line-height: 1;
  }
</style>
