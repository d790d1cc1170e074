<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import FigureCell from '../../../study/FigureCell.svelte';
  import type { Figure } from '../../../study/types';
  import { decimal, percent } from '../../../study/words';
  import Piece from './Piece.svelte';

  const MEASURES = ['rounds', 'bought', 'nobles', 'reserves'] as const;
  type Survey = Record<(typeof MEASURES)[number], Figure> & {
    seats: Figure[];
    cards: (Figure & { card: number })[];
  };
  let { figures }: { figures: Record<string, Survey> } = $props();

  const sizes = $derived(Object.keys(figures).map(Number));
  const [few, many] = $derived([figures[sizes[0]], figures[sizes.at(-1)!]]);
  const trend = (measure: (typeof MEASURES)[number]) => ({
    few: decimal(few[measure].value),
    many: decimal(many[measure].value),
  });
</script>

{#snippet head()}
  <thead>
    <tr>
      <td></td>
      {#each sizes as count (count)}<th>{t('strategy-players', { count })}</th>{/each}
    </tr>
  </thead>
{/snippet}

<section class="panel stack">
  <h2>{t('sp-strategy-plan')}</h2>
  <p>
    {t('sp-strategy-nobles-trend', trend('nobles'))}
    {t('sp-strategy-reserves-trend', trend('reserves'))}
  </p>
  <table>
    {@render head()}
    <tbody>
      {#each MEASURES as measure (measure)}
        <tr>
          <th scope="row">{t(`sp-strategy-${measure}`)}</th>
          {#each sizes as size (size)}<FigureCell
              figure={figures[size][measure]}
              format={decimal}
            />{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>
<section class="panel stack">
  <h2>{t('sp-strategy-seats')}</h2>
  <table>
    {@render head()}
    <tbody>
      {#each many.seats.keys() as seat (seat)}
        <tr>
          <th scope="row">{t('seat-number', { number: seat + 1 })}</th>
          {#each sizes as size (size)}
            <FigureCell figure={figures[size].seats[seat]} format={(share) => percent(share)} />
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>
<section class="panel stack">
  <h2>{t('sp-strategy-cards')}</h2>
  <p>{t('sp-strategy-cards-about')}</p>
  {#each sizes as count (count)}
    <h3>{t('strategy-players', { count })}</h3>
    <ul class="row wrap">
      {#each figures[count].cards as { card, value, interval } (card)}
        <li>
          <Piece id={card} />
          <span class="figure">{percent(value)}</span>
          <span class="figure soft">{interval.map((end) => percent(end)).join('…')}</span>
        </li>
      {/each}
    </ul>
  {/each}
</section>

<style>
  li {
    display: grid;
    justify-items: center;
  }
  li .soft {
    font-size: 12px;
  }
</style>
