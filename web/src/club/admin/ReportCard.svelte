<!-- An open report, with the chat of the table that it was made from. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { seatLetter, tagged } from '../../lib/names';
  import type { ChatMessage, OpenReport } from '../../lib/openapi';
  import { timeOf } from '../../lib/times';
  import PlayerName from '../../ui/PlayerName.svelte';

  type Props = { report: OpenReport; onmoderate: () => void; ondismiss: () => void };
  let { report, onmoderate, ondismiss }: Props = $props();

  function writerOf({ guest, name, seat }: ChatMessage): string {
    if (guest) return tagged({ id: guest, name });
    return name ?? (seat === null ? t('nameless') : t('seat-player', { letter: seatLetter(seat) }));
  }
</script>

<section class="panel stack">
  <div class="row wrap">
    <span class="grow"><PlayerName player={report.player} /></span>
    <span class="soft">{timeOf(report.at)}</span>
  </div>
  <blockquote dir="auto">{report.text}</blockquote>
  <p class="soft">{t('reported-by', { name: tagged(report.reporter) })}</p>
  {#if report.chat.length}
    <details open>
      <summary>{t('chat')}</summary>
      <ol>
        {#each report.chat as line (line.number)}
          <li class={{ isReported: line.guest === report.player.id }}>
            <bdi class="soft">{writerOf(line)}</bdi>: <bdi>{line.text}</bdi>
          </li>
        {/each}
      </ol>
    </details>
  {/if}
  <div class="row wrap">
    {#if report.table}<a class="button" href="t/{report.table}">{t('table')}</a>{/if}
    <button class="button" onclick={onmoderate}>{t('moderate')}</button>
    <button class="button" onclick={ondismiss}>{t('act-dismiss')}</button>
  </div>
</section>

<style>
  blockquote,
  li {
    margin: 0;
    overflow-wrap: anywhere;
  }
  summary {
    padding-block: 0.5rem;
    cursor: pointer;
  }
  li {
    padding-block: 0.15rem;
    padding-inline-start: 0.5rem;
    border-inline-start: 3px solid transparent;
  }
  .isReported {
    border-color: var(--bad);
  }
</style>
