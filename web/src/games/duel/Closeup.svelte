<script lang="ts">
  import Chip from '../../jewels/art/Chip.svelte';
  import { entries, total } from '../../jewels/counts';
  import { countsText, dueText, gemName } from '../../jewels/words';
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import type { Scene } from '../../table/contract';
  import Medal from '../../table/Medal.svelte';
  import Sign from './art/Sign.svelte';
  import { cellLabel, labelOf, limitFacts } from './labels';
  import Picture from './Picture.svelte';
  import { cardOf, parts, tokenAt } from './pieces';
  import type { Aids, View } from './types';

  let { piece, scene, names }: { piece: string; scene: Scene<View, Aids>; names: Person[] } =
    $props();

  const { view, aids } = $derived(scene);
  const { kind, name, id } = $derived(parts(piece));
  const token = $derived(kind === 'cell' ? tokenAt(view, name) : undefined);

  function aboutCard(): string {
    const { bonus, bonus_count: count } = cardOf(id);
    if (bonus === 'joker') return t('sp-barred-nothing-to-copy');
    if (bonus === 'none') return t('du-about-plain');
    return count > 1 ? t('sp-effect-double') : t('sp-about-bonus', { gem: gemName(bonus) });
  }

  /** The piece's name, and its rule. */
  function words(): string[] {
    if (kind === 'cell') {
      const about = token === 'gold' || token === 'pearl' ? token : token ? 'gems' : 'spiral';
      return [cellLabel(name, token), t(`du-about-${about}`)];
    }
    if (kind === 'bag') return [t('du-bag', { count: total(view.bag) }), t('du-about-bag')];
    if (kind === 'supply') return [t('du-supply', { count: view.supply }), t('du-about-privilege')];
    if (kind === 'deck')
      return [t('sp-deck', { level: id, count: view.decks[id - 1] }), t('sp-about-deck')];
    const about = kind === 'royal' ? t('du-about-royal', limitFacts()) : '';
    return [labelOf(piece, view), kind === 'card' ? aboutCard() : about];
  }
  const [title, about] = $derived(words());
</script>

<div class="row">
  {#if token}<span class="large"><Chip {token} /></span>
  {:else if kind === 'bag' || kind === 'supply'}
    <span class="large"><Sign name={kind === 'bag' ? 'bag' : 'scroll'} /></span>
  {:else if kind !== 'cell'}<Picture piece={kind === 'deck' ? `back:${id}` : piece} {view} />{/if}
  <div class="grow stack">
    <p>{title}</p>
    {#if kind === 'bag' && total(view.bag)}
      <span class="chips" role="img" aria-label={countsText(view.bag)}>
        {#each entries(view.bag) as [held, count] (held)}<Chip token={held} {count} />{/each}
      </span>
    {/if}
    <p class="soft">{about}</p>
  </div>
</div>
<ul>
  {#each names as player, seat (seat)}
    {const price = $derived(kind === 'card' && aids.prices[seat][id])}
    {#if price}
      <li>
        <Medal {seat} /> <bdi>{player}</bdi>: {price.short || price.barred
          ? dueText(price)
          : t('sp-can-buy')}
      </li>
    {/if}
  {/each}
</ul>

<style>
  .row {
    gap: 0.8em;
    --picture-width: min(9em, 30dvh);
  }
  .stack {
    gap: 0.4em;
  }
  .large {
    font-size: 4.5em;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: 2em;
  }
  li {
    margin-top: 0.35em;
    font-size: var(--small);
  }
  bdi {
    font-weight: 600;
  }
</style>
