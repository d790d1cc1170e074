<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { clearOnNewPosition } from '../../table/choosing.svelte';
  import type { BoardProps } from '../../table/contract';
  import Dock from '../../table/Dock.svelte';
  import { keyboard } from '../../table/keyboard.svelte';
  import { rivalsOf } from '../../table/seats';
  import { getTidings, sinceLastTurn } from '../../table/story';
  import { Composer } from './composer.svelte';
  import { PARTING_ACTS, tell } from './events';
  import Hand from './Hand.svelte';
  import Mat from './Mat.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import Procession from './Procession.svelte';
  import { promptOf } from './prompts';
  import Stage from './Stage.svelte';
  import { spiedOn } from './tidings';
  import type { Aids, CitadelsEvent, View } from './types';

  let { scene, host }: BoardProps<View, Aids> = $props();

  // More cards than this take a second row on a phone, or the rivals' place.
  const ONE_ROW = 6;
  const TRAY_FULL = 10;

  const composer = new Composer(
    () => scene,
    () => host,
  );
  let opened = $state<number>();

  const { view } = $derived(scene);
  const log = $derived(scene.log as CitadelsEvent[]);
  const rivals = $derived(rivalsOf(host.anchor, view.players.length));
  const hand = $derived(view.players[view.seat ?? -1]?.hand ?? []);
  const spied = $derived(spiedOn(log, view.seat)?.cards.map((card) => `seen:${card}`));
  /** What is laid out above the hand: the pieces to choose from, or else what the Spy has seen. */
  const offers = $derived(spied ?? composer.offers);
  const isOverflowing = $derived(offers.length > TRAY_FULL);
  const missed = $derived(sinceLastTurn(log, view.seat, PARTING_ACTS));
  const freshIn = (seat: number) =>
    missed.flatMap((event) =>
      event.type === 'build' && event.seat === seat && seat !== view.seat ? [event.card!] : [],
    );

  const tidings = getTidings();
  /** While others play, the dock tells the last things that they did. */
  const commentary = $derived.by(() => {
    const told = tidings().map(({ text }) => text);
    return log
      .slice(-6)
      .flatMap((event) => tell(event, host.names)?.text ?? [])
      .slice(told.length ? -1 : -2)
      .filter((sentence) => !told.some((text) => text.includes(sentence)))
      .join('. ');
  });
  const prompt = $derived(promptOf(composer, host) ?? { text: commentary, actions: [] });

  clearOnNewPosition(composer);

  $effect(() => {
    if (!composer.isAiming || !keyboard.isInUse) return;
    void tick().then(() => {
      if (!composer.focus && !composer.several.length)
        document.querySelector<HTMLElement>('main button.target')?.focus();
    });
  });
</script>

{#snippet mat(seat: number)}
  <Mat {host} {composer} {seat} fresh={freshIn(seat)} open={() => (opened = seat)} />
{/snippet}

<div
  class={['board', { isOverflowing, crowded: rivals.length > 2, packed: rivals.length > 4 }]}
  style:--rivals={rivals.length}
  style:--pairs={Math.ceil(rivals.length / 2)}
>
  <div class="near">
    <Dock {host} {prompt} />
    <div class="held layer" style:--offers={offers.length} style:--hand={hand.length}>
      {#if offers.length}
        <div class={['offers', { long: offers.length > ONE_ROW }]}>
          <Hand
            places={offers}
            label={t(spied ? 'ci-spied-hand' : 'ci-on-offer')}
            {composer}
            hasKeys={composer.isTarget(offers[0])}
          />
        </div>
      {/if}
      {#if view.seat !== null && (hand.length || !offers.length)}
        <div class={['hand', { long: hand.length > ONE_ROW }]}>
          <Hand
            places={hand.map((card) => `hand:${card}`)}
            label={t('ci-your-hand')}
            {composer}
            hasKeys={!composer.offers.length}
          />
          {#if !hand.length}<p>{t('ci-empty-hand')}</p>{/if}
        </div>
      {/if}
    </div>
  </div>
  <Procession {composer} names={host.names} />
  <div class={['cities', { even: rivals.length % 2 === 0 }]}>
    {#each rivals as seat (seat)}{@render mat(seat)}{/each}
    {@render mat(host.anchor)}
  </div>
  <Stage {scene} {host} {composer} />
</div>

{#if opened !== undefined}
  <PlayerDialog
    {composer}
    seat={opened}
    name={host.names[opened].label}
    onclose={() => (opened = undefined)}
  />
{/if}

<style>
  .board {
    display: grid;
    grid-template:
      'procession procession' clamp(3.9em, 14vw, 6.6em)
      'cities cities' minmax(0, 1fr)
      'held held' auto
      'supply facts' auto
      'portrait dock' auto / auto minmax(0, 1fr);
    gap: 0.3em;
    height: 100%;
  }
  .cities {
    display: grid;
    grid-area: cities;
    grid-template: repeat(var(--rivals), minmax(0, 1fr)) minmax(5em, 1fr) / minmax(0, 1fr);
    gap: 0.22em;
  }
  .near {
    display: contents;
  }
  .held {
    z-index: 1;
    display: flex;
    flex-direction: column;
    grid-area: held;
    gap: 0.3em;
    min-width: 0;
  }
  .hand,
  .offers {
    position: relative;
    height: 5.6em;
    padding: 3px;
  }
  :global(.upright) .hand.long {
    height: 7.6em;
  }
  .offers {
    border-radius: var(--radius);
    background: #0004;
    box-shadow: inset 0 0 0 1px var(--gold);
  }
  :global(.upright) .crowded .offers + .hand {
    height: 3.9em;
  }
  :global(.upright) .board:not(.crowded) .offers.long {
    height: 10.6em;
  }
  .hand p {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: #d5dfdd;
  }
  :global(.upright) .isOverflowing .cities {
    grid-template-rows: minmax(0, 1fr);
  }
  :global(.screen:not(.desk)) .isOverflowing .cities > :global(:not(:last-child)) {
    display: none;
  }
  :global(.upright) .board.isOverflowing .offers.long {
    height: 19em;
  }
  /* A small phone under its browser's bars: all else gives a little, so that the cities stay. */
  @media (height < 700px) {
    :global(.upright) .board {
      grid-template-rows: 3.7em minmax(0, 1fr) auto auto auto;
      row-gap: 0.2em;
    }
    :global(.upright) .cities {
      grid-template-rows: repeat(var(--rivals), minmax(0, 1fr)) minmax(4.75em, 1fr);
      gap: 2px;
    }
    :global(.upright) .held {
      gap: 0;
    }
    :global(.upright) .crowded .hand:not(.long),
    :global(.upright) .crowded .offers:not(.long) {
      height: 4.6em;
    }
    :global(.upright) .board .offers + .hand:not(.long) {
      height: 3.9em;
    }
    :global(.upright) .board:not(.crowded, .isOverflowing) .offers.long {
      height: 7.6em;
    }
  }

  :global(.sideways) .board {
    grid-template:
      'procession portrait facts' 4em
      'cities portrait facts' 1.5em
      'cities portrait supply' auto
      'cities dock dock' minmax(0, 1fr)
      'held dock dock' auto / minmax(0, 1fr) auto minmax(8.6em, 0.2fr);
  }
  :global(.sideways) .crowded .cities,
  :global(.desk) .crowded .cities {
    grid-template: repeat(var(--pairs), minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  }
  :global(.sideways) .crowded .even,
  :global(.desk) .crowded .even {
    grid-auto-rows: minmax(0, 1.1fr);
  }
  :global(.screen:not(.upright)) .crowded .even > :global(:last-child) {
    grid-column: 1 / -1;
  }
  /* Half of the width cannot name a whole city, so the viewer's own gets a row to itself. */
  :global(.sideways) .packed .cities {
    grid-auto-rows: 5.5em;
    gap: 2px;
  }
  :global(.sideways) .packed .cities > :global(:last-child),
  :global(.sideways) .packed .cities > :global(:nth-last-child(2):nth-child(odd)) {
    grid-column: 1 / -1;
  }
  :global(.sideways) .packed .hand:only-child {
    height: 4.5em;
  }
  :global(.sideways) .board:not(.crowded) .cities,
  :global(.desk) .board:not(.crowded) .cities {
    grid-template-rows: none;
    grid-auto-rows: minmax(0, 1fr);
  }
  :global(.sideways) .hand,
  :global(.sideways) .offers {
    height: 5.3em;
  }
  :global(.sideways) .offers + .hand {
    height: 3.7em;
  }
  :global(.sideways) .board.isOverflowing .cities {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  :global(.sideways) .isOverflowing .offers {
    height: 13.5em;
  }

  :global(.desk) .board {
    grid-template:
      'supply procession procession' 8.2em
      'cities cities cities' minmax(0, 1fr)
      'portrait facts near' auto / auto 11.5em minmax(0, 1fr);
    gap: 0.55em 0.7em;
  }
  /* When the dock needs another line the hand gives it, so that the cities stay where they are. */
  :global(.desk) .near {
    display: flex;
    flex-direction: column-reverse;
    grid-area: near;
    gap: 0.55em;
    min-height: 13.9em;
  }
  :global(.desk) .cities {
    gap: 0.45em;
  }
  :global(.desk) .held {
    flex: 1 0 6em;
    flex-direction: row;
    gap: 0.7em;
  }
  :global(.desk) .held > div {
    flex: calc(var(--hand) + 1);
    height: auto;
    min-width: 0;
  }
  :global(.desk) .held > .offers {
    flex: calc(var(--offers) * 1.4 + 1);
    padding: 0.4em;
  }
  :global(.desk) .isOverflowing .held {
    flex-basis: 15em;
  }
</style>
