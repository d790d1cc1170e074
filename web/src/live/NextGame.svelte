<!-- After a game against rivals: whom the player has beaten, and whom to meet next. -->
<script lang="ts">
  import { hasStudy } from '../games';
  import { serverInfo } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { beatenAt, rungOf } from '../lib/levels';
  import { botName } from '../lib/names';
  import { readResults, standingIn } from '../lib/standing';
  import { playRival } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { TableState } from '../lib/types';
  import RivalLine from '../ui/RivalLine.svelte';

  let { table, seat }: { table: TableState; seat: number } = $props();

  async function advise() {
    const [{ games }] = await Promise.all([serverInfo(), readResults()]);
    const info = games.find(({ name }) => name === table.game)!;
    const { next } = standingIn(table.game)!;
    const bots = table.seats.flatMap(({ bot }) => bot ?? []);
    const [met] = bots.toSorted((one, other) => rungOf(info, other) - rungOf(info, one));
    const rise = rungOf(info, next) - rungOf(info, met);
    const hasBeaten = beatenAt(table, seat).length > 0;
    const verdict = hasBeaten
      ? rungOf(info, met) < info.levels.length - 1
        ? 'next-beaten'
        : 'next-top'
      : table.result!.winners.includes(seat)
        ? 'next-uncounted'
        : rise < 0
          ? 'next-gentler'
          : hasStudy(table.game) && 'next-review';
    return { info, next, hasBeaten, text: verdict && t(verdict, { rival: botName(met) }) };
  }

  // The next game is like this one, unless this one began from a position or had house rules.
  const play = (bot: string) =>
    playRival(table.game, table.seats.length, bot, table.rated ? table.options : undefined);

  const advice = advise();
</script>

<div class="advice">
  {#await advice then { info, next, hasBeaten, text }}
    {#if text}<p class={{ good: hasBeaten }}>{text}</p>{/if}
    <div class="row" data-next-rival={next}>
      <RivalLine {info} bot={next} caption={t('next-rival')} />
      <button
        class="button primary"
        aria-label={t('play-rival', { rival: botName(next) })}
        onclick={() => attempt(() => play(next))}
      >
        {t('play-short')}
      </button>
    </div>
  {:catch}
    {#if hasStudy(table.game)}<p>{t('next-review')}</p>{/if}
  {/await}
</div>

<style>
  .advice {
    display: grid;
    gap: 0.4rem;
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--lit);
    font-size: 0.93rem;
  }
  .good {
    font-weight: 600;
  }
</style>
