<!-- While the player does something else, it calls them when a person wants their game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { alertPlayer } from '../../lib/alerts';
  import { t } from '../../lib/i18n.svelte';
  import { standingSeek } from '../../lib/seek';
  import Dialog from '../../ui/Dialog.svelte';
  import { keepSeeking } from './seeking';

  let { game, until }: { game: string; until: number } = $props();

  let isCalled = $state(false);
  const stop = () => standingSeek.remove();

  onMount(() => {
    if (Date.now() > until) return void stop();
    return keepSeeking(game, {
      isReady: () => false,
      hear({ table, has_rival }) {
        if (table || (!has_rival && Date.now() > until)) return void stop();
        if (has_rival && !isCalled) alertPlayer(t('seek-call'), t(`game-${game}`)).catch(() => {});
        isCalled = has_rival;
      },
      fail: () => (Date.now() > until ? stop() : (isCalled = false)),
    });
  });
</script>

{#if isCalled}
  <Dialog title={t('seek-call')} onclose={stop}>
    <p>{t('seek-call-about', { game: t(`game-${game}`) })}</p>
    <div class="row wrap">
      <a class="button primary" href="find/{game}">{t('seek-accept')}</a>
      <button class="button" onclick={stop}>{t('seek-stop')}</button>
    </div>
  </Dialog>
{/if}
