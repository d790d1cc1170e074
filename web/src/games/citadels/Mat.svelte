<!-- All that lies before one player: who they are or may be, what they hold, and their city. -->
<script lang="ts">
  import { n, outOf, t } from '../../lib/i18n.svelte';
  import type { Host } from '../../table/contract';
  import Medal from '../../table/Medal.svelte';
  import Points from '../../table/Points.svelte';
  import { leads } from '../../table/seats';
  import Face from './art/Face.svelte';
  import City from './City.svelte';
  import type { Composer } from './composer.svelte';
  import Count from './Count.svelte';
  import { identityOf } from './fate';

  type Props = { host: Host; composer: Composer; seat: number; fresh: string[]; open: () => void };
  let { host, composer, seat, fresh, open }: Props = $props();

  const { view } = $derived(composer);
  const { edition } = $derived(view.options);
  const player = $derived(view.players[seat]);
  const { characters, suspects } = $derived(player);
  const name = $derived(host.names[seat]);
  const place = $derived(`seat:${seat}`);
  const isTarget = $derived(composer.isTarget(place));
  const hasChosen = $derived(
    [composer.focus, ...composer.several].some(
      (chosen) => chosen === place || chosen?.startsWith(`city:${seat}:`),
    ),
  );
</script>

<section
  class={[
    'mat layer',
    { toMove: view.to_move === seat, complete: view.completed.includes(seat), hasChosen },
  ]}
  aria-label={name.label}
  data-mat={seat}
>
  <button
    class={['open piece', { target: isTarget, pointed: composer.isPointed(place) }]}
    data-place={place}
    data-chance={composer.chanceAt(place)}
    aria-label={isTarget ? name.label : t('inspect', { name })}
    aria-pressed={isTarget ? composer.isChosen(place) : undefined}
    onclick={(event) => (isTarget ? composer.tap(place, event.currentTarget) : open())}
  ></button>
  <div class="head">
    <Medal {seat} person={host.names[seat]} />
    <bdi class="clip">{name}</bdi>
    {#if view.crown === seat}<Count
        token="crown"
        label={t('ci-has-crown')}
        spot="crown-{seat}"
      />{/if}
    {#if view.shielded === seat}<Count token="shield" label={t('ci-shielded')} />{/if}
    {@render host.seatStatus?.(seat)}
    <span
      class={['roles', { many: suspects.length > 2 }]}
      role="img"
      aria-label={identityOf(view, seat) || t('ci-no-character')}
    >
      {#each characters as character (character)}
        <span class="known"><Face {edition} {character} /></span>
      {/each}
      {#if suspects.length}<b>{t('question-mark')}</b>{/if}
      {#each suspects as character (character)}
        <span class="suspect"><Face {edition} {character} /></span>
      {/each}
    </span>
    <Count
      token="coin"
      text={n(player.coins)}
      label={t('ci-coins', { count: player.coins })}
      spot="coins-{seat}"
    />
    <Count
      token="cards"
      text={n(player.hand_size)}
      label={t('ci-in-hand', { count: player.hand_size })}
      spot="hand-{seat}"
    />
    <span class="built">
      <Count
        token="city"
        text={outOf(player.size, view.size_to_complete)}
        label={t('ci-city', { count: player.size, size: view.size_to_complete })}
      />
    </span>
    <Points
      points={player.score}
      spot="points-{seat}"
      isAhead={leads(
        view.players.map((scorer) => scorer.score),
        seat,
      )}
    />
  </div>
  <div class={['city', { isPassive: isTarget && composer.verb }]}>
    <City {composer} {seat} {fresh} />
  </div>
</section>

<style>
  .mat {
    container-type: inline-size;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1px;
    padding: 1px 0.25em 2px;
    border-radius: 0.5em;
  }
  .complete {
    outline: 2px solid #e5404f;
  }
  /* The ring around a chosen piece reaches over the next mat. */
  .hasChosen {
    z-index: 1;
  }
  .mat > .open[aria-pressed] {
    z-index: 5;
    translate: none;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 1.4em;
    font-size: var(--small);
    font-weight: 500;
    pointer-events: none;
  }
  bdi {
    flex: 0 3 auto;
    min-width: 1.8em;
  }
  .city {
    min-height: 0;
    pointer-events: none;
  }
  /* While the player is the target, a tap anywhere on their mat chooses them. */
  .city:not(.isPassive) :global(button) {
    pointer-events: auto;
  }
  .roles {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: flex-end;
    min-width: 1.4em;
    padding-inline-end: 0.25em;
  }
  .known {
    flex: none;
    font-size: 1.45em;
  }
  b {
    padding-inline: 0.1em;
    color: var(--soft);
  }
  /* Where they are short of room, the faces lie over each other like a fan of cards. */
  .suspect {
    flex: 0 1 1.04em;
    min-width: 0;
    font-size: 1.36em;
  }
  .suspect:last-child {
    flex: none;
  }
  .built {
    display: flex;
  }
  @container (width < 20em) {
    .head {
      gap: 0.15em;
    }
    bdi {
      min-width: 0;
    }
    /* Without its sign, a city's size would run into the number of cards. */
    .built {
      margin-inline-start: 0.25em;
    }
    .built :global(.count > :first-child),
    :global([role='timer']) ~ .built,
    .many .suspect {
      display: none;
    }
  }
  @media (height < 700px) {
    :global(.upright) .mat {
      gap: 0;
      padding-block: 0 1px;
    }
    :global(.upright) .head {
      height: 1.34em;
    }
  }
  :global(.desk) .mat {
    gap: 0.2em;
    padding: 0.25em 0.45em 0.35em;
  }
  :global(.desk) .head {
    gap: 0.45em;
    height: 1.6em;
    font-size: 1em;
  }
  :global(.desk) .known,
  :global(.desk) .suspect {
    font-size: 1.65em;
  }
</style>
