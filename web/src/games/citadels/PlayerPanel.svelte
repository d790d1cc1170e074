<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import SeatTag from '../../table/SeatTag.svelte';
  import type { BoardSession } from '../contract';
  import CharacterCard from './CharacterCard.svelte';
  import type { Composer } from './composer.svelte';
  import Count from './Count.svelte';
  import DistrictCard from './DistrictCard.svelte';
  import PieceButton from './PieceButton.svelte';
  import { characterLabel, characterOf, districtLabel, piecesOf } from './pieces';
  import { identityOf } from './standing';
  import Token from './Token.svelte';
  import type { View } from './types';

  interface Props {
    session: BoardSession;
    view: View;
    seat: number;
    composer: Composer;
    isCompact: boolean;
    inspect: () => void;
  }
  let { session, view, seat, composer, isCompact, inspect }: Props = $props();

  const player = $derived(view.players[seat]);
  const { edition } = $derived(view.options);
  const name = $derived(session.names[seat]);
</script>

<section class={{ isCompact, toMove: view.to_move === seat }} aria-label={name}>
  <div class="head">
    <span class="who">
      <SeatTag {session} {seat} />
      {#if view.crown === seat}
        <Count token="crown" text="" label={t('ci-has-crown')} spot="crown-{seat}" />
      {/if}
      {#if view.shielded === seat}<Count token="shield" text="" label={t('ci-shielded')} />{/if}
    </span>
    <span class="counts">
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
      <Count
        token="points"
        text={n(player.score)}
        label={t('ci-points', { count: player.score })}
      />
    </span>
    <button class="inspect" aria-label={t('ci-inspect', { name })} onclick={inspect}></button>
  </div>
  <div class="roles" data-spot="role-{seat}">
    {#each player.characters as character (character)}
      <PieceButton
        place="rank:{character}"
        label={characterLabel(edition, character)}
        isMinor
        {view}
        {composer}
      >
        <CharacterCard {edition} {character} />
      </PieceButton>
    {/each}
    {#if player.suspects.length}
      <span class="suspects" role="img" aria-label={identityOf(view, seat)}>
        {#each player.suspects as suspect (suspect)}
          <span>{n(characterOf(edition, suspect).rank)}</span>
        {/each}
      </span>
    {/if}
  </div>
  <div
    class={['city', { complete: view.completed.includes(seat) }]}
    role="group"
    aria-label={t('ci-city', { count: player.size, size: view.size_to_complete })}
  >
    {#each piecesOf(player) as { card, isBeautified, name: piece, key } (key)}
      <PieceButton
        place="city:{seat}:{piece}"
        label={districtLabel(edition, card, isBeautified)}
        isMinor
        {view}
        {composer}
      >
        <DistrictCard {edition} {card} {isBeautified} spot="city-{seat}-{card}" />
      </PieceButton>
    {/each}
    {#each { length: Math.max(0, view.size_to_complete - player.size) }, lot (lot)}
      <span class="lot"><Token name="city" /></span>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: 'head head' auto 'roles city' minmax(30px, 1fr) / auto minmax(0, 1fr);
    gap: 1px 5px;
    padding: 2px 4px 4px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    font-size: 0.8rem;
    line-height: 1.2;
    --piece-height: 100%;
    --role-width: 36px;
  }
  .toMove {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .head {
    position: relative;
    grid-area: head;
  }
  .head,
  .who,
  .counts {
    display: flex;
    align-items: center;
    gap: 0 0.5em;
    min-width: 0;
  }
  .who {
    flex: 1;
    gap: 0.2em;
  }
  .inspect {
    position: absolute;
    inset: 0;
    border-radius: 6px;
  }
  .roles {
    display: flex;
    grid-area: roles;
    gap: 2px;
    min-width: var(--role-width);
    --piece-width: var(--role-width);
  }
  .suspects {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0 0.25em;
    width: var(--role-width);
    border: 1.5px solid #463c55;
    border-radius: 6px;
    background: #33284a;
    color: #f0e4ff;
    font-size: calc(var(--role-width) * 0.27);
    line-height: 1;
  }
  .city {
    display: grid;
    grid-area: city;
    grid-auto-columns: minmax(0, 5.2rem);
    grid-auto-flow: column;
    gap: 2px;
    border-radius: 6px;
    --piece-width: 100%;
  }
  .complete {
    box-shadow: 0 0 8px 2px var(--gold);
  }
  .lot {
    display: grid;
    place-items: center;
    border: 1px dashed var(--line);
    border-radius: 6px;
  }
  .lot > :global(*) {
    opacity: 0.15;
  }
  @media (width < 860px) {
    .isCompact {
      grid-template: 'head roles city' minmax(32px, 1fr) / 5.9rem auto minmax(0, 1fr);
      gap: 3px;
      padding: 2px 3px;
      font-size: 0.72rem;
      --role-width: 30px;
    }
    .isCompact .head {
      flex-direction: column;
      align-items: stretch;
      justify-content: center;
    }
    .isCompact .who {
      flex: none;
    }
    :global(.few) > section {
      grid-template-rows: auto minmax(62px, 1fr);
    }
    :global(.few) > section .roles {
      flex-direction: column;
      --piece-height: 49%;
    }
    :global(.few) > section .suspects {
      flex: 1;
    }
    :global(.few) > section .city {
      grid-template-rows: repeat(2, minmax(0, 1fr));
    }
    .isCompact .city {
      gap: 1px;
    }
  }
  @media (width >= 860px) {
    section {
      gap: 3px 8px;
      padding: 4px 8px 7px;
      font-size: 0.95rem;
      --role-width: 50px;
    }
    .city {
      gap: 3px;
    }
  }
</style>
