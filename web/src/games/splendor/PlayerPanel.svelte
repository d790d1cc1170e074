<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import SeatTag from '../../table/SeatTag.svelte';
  import type { BoardSession } from '../contract';
  import CardBack from './CardBack.svelte';
  import CardButton from './CardButton.svelte';
  import type { Composer } from './composer.svelte';
  import Holdings from './Holdings.svelte';
  import { catalog, total } from './pieces';
  import type { View } from './types';

  interface Props {
    session: BoardSession;
    view: View;
    seat: number;
    composer: Composer;
    inspect: () => void;
  }
  let { session, view, seat, composer, inspect }: Props = $props();
  const player = $derived(view.players[seat]);
  const isOwn = $derived(seat === view.seat);
  const held = $derived(total(player.tokens));
  const { tokens: most, reserved: slots } = catalog.limits;
</script>

<section class={{ isOwn, toMove: view.to_move === seat }} aria-label={session.names[seat]}>
  <div class="head">
    <SeatTag {session} {seat} />
    <span
      class={['held figure', { bad: held >= most - 1 }]}
      role="img"
      aria-label={t('sp-tokens-held', { count: held, most })}
    >
      {n(held)}/{n(most)}
    </span>
    <span
      class="points figure"
      data-spot="points-{seat}"
      role="img"
      aria-label={t('sp-points', { points: player.points })}
    >
      <strong>{n(player.points)}</strong><span class="target">/{n(view.options.target)}</span>
    </span>
  </div>
  <Holdings {player} {seat} returning={isOwn && view.phase === 'return' ? composer : undefined} />
  <div
    class="reserved"
    role="group"
    aria-label={t('sp-reserved-count', { count: player.reserved.length })}
    data-spot="reserved-{seat}"
  >
    {#each { length: slots }, place (place)}
      {const entry = $derived(player.reserved[place])}
      <span class={['slot', { free: !entry }]}>
        {#if isOwn && entry?.card}<CardButton card={entry.card} {view} {composer} />
        {:else if entry}<CardBack level={entry.level} spot="card-{entry.card}" />{/if}
      </span>
    {/each}
  </div>
  {#if !isOwn}<button
      class="inspect"
      aria-label={t('sp-inspect', { name: session.names[seat] })}
      onclick={inspect}
    ></button>{/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: 'head head' 'holdings reserved' / minmax(0, 1fr) auto;
    align-items: center;
    align-content: start;
    gap: 1px 4px;
    min-width: 0;
    padding: 3px 5px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    font-size: 0.8rem;
    --piece: 20px;
  }
  .toMove {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    gap: 0.5em;
  }
  .held,
  .target {
    color: var(--soft);
  }
  .held.bad {
    color: var(--bad);
    font-weight: 600;
  }
  .points strong {
    color: var(--accent);
    font-size: 1.25em;
    line-height: 1;
  }
  .reserved {
    display: flex;
    grid-area: reserved;
    gap: 3px;
  }
  .slot {
    width: 16px;
    height: 26px;
    border-radius: 4px;
  }
  .free {
    border: 1px dashed var(--line);
  }
  .inspect {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .isOwn {
    grid-template-areas: 'head reserved' 'holdings reserved';
    font-size: 0.88rem;
    --piece: 28px;
  }
  .isOwn .slot {
    width: 45px;
    height: 72px;
  }

  @media (width < 860px) {
    :global(.crowded) > section {
      grid-template: 'head' 'holdings' 'reserved' / minmax(0, 1fr);
      padding-inline: 3px;
      font-size: 0.72rem;
    }
    :global(.crowded) > section :is(.held, .target) {
      display: none;
    }
    :global(.crowded) > section .reserved {
      justify-content: center;
    }
    :global(.crowded) > section .slot {
      height: 5px;
    }
  }
  @media (width >= 860px) {
    section {
      grid-template: 'head head' 'holdings reserved' / minmax(0, 1fr) auto;
      gap: 6px;
      padding: 8px 10px;
      font-size: 1rem;
      --piece: 30px;
    }
    section.isOwn {
      font-size: 1rem;
      grid-template: 'head' 'holdings' 'reserved' / minmax(0, 1fr);
      --piece: 38px;
    }
    .isOwn .reserved {
      gap: 8px;
    }
    .isOwn .slot {
      flex: 1;
      height: clamp(80px, 14vh, 125px);
    }
  }
</style>
