<!-- A rival in a line: the face, the title, and the level in words, with Elo as a detail. -->
<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import { strengthOf } from '../lib/levels';
  import { botName } from '../lib/names';
  import { rivalOf, styleText } from '../lib/rivals';
  import type { GameInfo } from '../lib/types';
  import RivalFace from './RivalFace.svelte';

  type Props = { info: GameInfo; bot: string; caption?: string; showsElo?: boolean };
  let { info, bot, caption, showsElo = false }: Props = $props();
</script>

<span class="row grow rival">
  <span class="face"><RivalFace rival={rivalOf(bot)} /></span>
  <span class="grow words">
    {#if caption}<span class="caption">{caption}</span>{/if}
    <span>
      <strong>{botName(bot)}</strong>
      {#if showsElo && info.bot_ratings[bot]}
        <span class="soft elo">{t('elo', { rating: n(info.bot_ratings[bot]) })}</span>
      {/if}
    </span>
    <span class="soft">{t(`strength-${strengthOf(info, bot)}`)} · {styleText(info, bot)}</span>
  </span>
</span>

<style>
  .rival {
    gap: 0.7rem;
    text-align: start;
  }
  .face {
    display: grid;
    font-size: var(--face, 3.1rem);
  }
  .words {
    display: grid;
    line-height: 1.25;
  }
  .caption {
    color: var(--accent);
    font-size: max(12px, 0.78em);
    font-weight: 600;
  }
  strong {
    font-size: 1.05em;
    font-weight: 600;
  }
  .elo {
    display: inline-block;
    margin-inline-start: 0.2em;
    font-size: max(12px, 0.78em);
  }
</style>
