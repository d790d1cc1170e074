<!-- A daily deal's result as a line of text and a link, and a button that passes them on. -->
<script lang="ts">
  import { copyText } from '../lib/clipboard';
  import { t } from '../lib/i18n.svelte';
  import type { Challenge } from '../lib/openapi';
  import { linkTo } from '../lib/router.svelte';
  import { resultLine } from './words';

  type Props = { game: string; challenge: Challenge; isFirst: boolean };
  let { game, challenge, isFirst }: Props = $props();

  const line = $derived(resultLine(game, challenge, isFirst));
  const link = $derived(linkTo(`daily/${game}/${challenge.date}`));
  let shown: HTMLElement;

  async function share() {
    const text = `${line}\n${link}`;
    try {
      // eslint-disable-next-line baseline/use-baseline -- a browser without it copies instead
      await navigator.share({ text });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) await copyText(text, () => getSelection()?.selectAllChildren(shown));
    }
  }
</script>

<p bind:this={shown} data-share>{line}<br /><bdi class="soft">{link}</bdi></p>
<button class="button primary" onclick={share}>{t('daily-share-button')}</button>

<style>
  p {
    padding: 0.5rem 0.7rem;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
</style>
