<!-- How often each of a chapter's habits wins, and what its advice is worth. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { MeasuredChapter, Strategy } from '../../lib/openapi';
  import { gapText, habitName, inHundred } from './words';

  type Props = { game: string; guide: Strategy; chapter: MeasuredChapter };
  let { game, guide, chapter }: Props = $props();

  // A full bar is this share of the wins.
  const FULL = 0.62;

  const sizes = $derived(Object.keys(guide.players));
  /** The first claim, unless the chapter says that it turns round at a table of this size. */
  function adviceAt(size: string) {
    const [first] = chapter.claims;
    const reverse = chapter.claims.find(
      ({ habit, other }) => habit === first.other && other === first.habit,
    );
    return reverse?.players.includes(Number(size)) ? reverse : first;
  }
  const width = (share: number) => `${Math.min(100, (100 * share) / FULL)}%`;
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('strategy-wins')}</th>
      {#each sizes as size (size)}
        <th scope="col">{t('strategy-players', { count: Number(size) })}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each chapter.habits as habit (habit)}
      <tr>
        <th scope="row">{habitName(game, habit)}</th>
        {#each sizes as size (size)}
          {const share = $derived(guide.players[size][habit].value)}
          {const advice = $derived(adviceAt(size))}
          <td class={{ follows: habit === advice.habit, breaks: habit === advice.other }}>
            <span class="figure">{inHundred(share)}</span>
            <span class="track"><span class="bar" style:width={width(share)}></span></span>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{t('strategy-worth')}</th>
      {#each sizes as size (size)}
        {const gap = $derived(adviceAt(size).gaps[size])}
        <td>
          {#if gap.interval[0] <= 0 && gap.interval[1] >= 0}
            <span class="soft">{t('strategy-unclear')}</span>
          {:else}
            <strong class="figure">{gapText(gap.value, Math.abs(gap.value) < 0.01 ? 1 : 0)}</strong>
          {/if}
        </td>
      {/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    table-layout: fixed;
    font-size: 0.9rem;
  }
  thead th:first-child {
    width: 46%;
  }
  thead th {
    padding-inline: 0.1rem;
    font-size: 12px;
  }
  tbody th {
    font-weight: 400;
  }
  tfoot {
    background: var(--lit);
  }
  .track,
  .bar {
    display: block;
    height: 6px;
    border-radius: 3px;
    background: var(--sunken);
  }
  .bar {
    background: var(--soft);
  }
  .follows .bar {
    background: var(--good);
  }
  .breaks .bar {
    background: var(--bad);
  }
  .follows .figure::after,
  .breaks .figure::after {
    margin-inline: 0.25em;
    font-weight: 700;
  }
  .follows .figure::after {
    content: '✓';
    color: var(--good);
  }
  .breaks .figure::after {
    content: '✗';
    color: var(--bad);
  }
</style>
