<script lang="ts">
  import PieceRow, { known } from '../../../jewels/study/PieceRow.svelte';
  import SeatEditor from '../../../jewels/study/SeatEditor.svelte';
  import { GEMS } from '../../../jewels/types';
  import { t } from '../../../lib/i18n.svelte';
  import type { Holdings, SplendorPosition } from '../../../lib/openapi';
  import type { Person } from '../../../lib/person';
  import TurnFields from '../../../study/editor/TurnFields.svelte';
  import Picture from '../Picture.svelte';
  import { cardOf, catalog } from '../pieces';
  import { TOKENS, type Expansion, type View } from '../types';
  import Picker from './Picker.svelte';

  type Props = { position: SplendorPosition; names: Person[]; view?: View };
  let { position = $bindable(), names, view }: Props = $props();

  const { limits } = catalog;
  const mostNobles = $derived(limits.nobles[names.length]);

  const has = (expansion: Expansion) => position.options.expansions?.includes(expansion) ?? false;
  const open = $derived(known([...position.market, ...(position.orient ?? [])].flat()));
  const placed = $derived([
    ...open,
    ...(position.discarded ?? []),
    ...position.players.flatMap(({ cards, reserved }) => known([...cards, ...reserved])),
  ]);
  const unplaced = (cards: { id: number }[]) =>
    cards.map(({ id }) => id).filter((id) => !placed.includes(id));
  const spareCards = $derived(
    unplaced([...catalog.cards, ...(has('orient') ? catalog.orient : [])]),
  );
  const spareNobles = $derived.by(() => {
    const owned = position.players.flatMap(({ nobles, claimed = [] }) => [...nobles, ...claimed]);
    const inGame = catalog.nobles.slice(
      0,
      position.options.extra_nobles ? undefined : limits.base_nobles,
    );
    return inGame.map(({ id }) => id).filter((id) => ![...position.nobles, ...owned].includes(id));
  });

  const spareCities = $derived.by(() => {
    const inPlay = [...(position.cities ?? []), ...position.players.map(({ city }) => city)];
    return catalog.cities.map(({ id }) => id).filter((id) => !inPlay.includes(id));
  });

  /** Applies an edit, and drops what belonged to any card that it removed. */
  function change(apply: () => void) {
    apply();
    for (const player of position.players) {
      player.blind = player.blind.filter((card) => player.reserved.includes(card));
      if (player.strongholds)
        player.strongholds = player.strongholds.filter((card) => open.includes(card));
      const copies = player.cards.filter((card) => cardOf(card).bonus === 'copy');
      if (has('orient'))
        player.copies = Object.fromEntries(
          copies.map((card) => [card, player.copies?.[card] ?? GEMS[0]]),
        );
    }
  }
</script>

{#snippet pieces(
  label: string,
  kind: string,
  ids: (number | string)[],
  spare: number[],
  most: number,
  set: (ids: number[]) => void,
  player?: Holdings,
)}
  <PieceRow
    {...{ label, kind, ids, spare, most, position, Picture, Picker, player }}
    colours={player?.copies}
    onchange={(chosen) => change(() => set(chosen))}
    onblind={(blind) => (player!.blind = blind)}
    oncolour={(card, colour) => (player!.copies![card] = colour)}
  />
{/snippet}

<section class="panel stack">
  <TurnFields
    label={t('editor-to-move')}
    {names}
    bind:seat={position.to_move}
    round={position.round}
    mostRounds={limits.rounds}
    onround={(round) => (position.round = round)}
  />
  {#if has('cities')}
    {@render pieces(
      t('sp-expansion-cities'),
      'city',
      position.cities!,
      spareCities,
      limits.cities,
      (ids) => (position.cities = ids),
    )}
  {:else}
    {@render pieces(
      t('sp-nobles'),
      'noble',
      position.nobles,
      spareNobles,
      mostNobles,
      (ids) => (position.nobles = ids),
    )}
  {/if}
  {#each [3, 2, 1] as level (level)}
    {@render pieces(
      t('sp-level', { level }),
      'card',
      known(position.market[level - 1]),
      unplaced(catalog.cards.filter((card) => card.level === level)),
      limits.row,
      (ids) => (position.market[level - 1] = ids),
    )}
    {#if position.orient}
      {@render pieces(
        t('sp-editor-orient', { level }),
        'card',
        known(position.orient[level - 1]),
        unplaced(catalog.orient.filter((card) => card.level === level)),
        limits.orient_row,
        (ids) => (position.orient![level - 1] = ids),
      )}
    {/if}
  {/each}
</section>

{#each position.players as player, seat (seat)}
  <SeatEditor
    {seat}
    name={names[seat]}
    points={view?.players[seat]?.points}
    kinds={TOKENS}
    tokens={player.tokens}
    most={limits.tokens}
    oncount={(token, count) => (player.tokens[token] = count)}
  >
    {@render pieces(
      t('sp-editor-bought'),
      'card',
      player.cards,
      spareCards,
      Infinity,
      (ids) => (player.cards = ids),
      player,
    )}
    {@render pieces(
      t('sp-editor-reserved'),
      'card',
      player.reserved,
      spareCards,
      limits.reserved,
      (ids) => (player.reserved = ids),
      player,
    )}
    {#if has('cities')}
      {@render pieces(
        t('sp-score-city'),
        'city',
        player.city ? [player.city] : [],
        spareCities,
        1,
        ([id]) => (player.city = id ?? null),
      )}
    {:else}
      {@render pieces(
        t('sp-nobles'),
        'noble',
        player.nobles,
        spareNobles,
        mostNobles,
        (ids) => (player.nobles = ids),
      )}
    {/if}
    {#if has('orient') && !has('cities')}
      {@render pieces(
        t('sp-editor-claimed'),
        'noble',
        player.claimed!,
        spareNobles,
        mostNobles,
        (ids) => (player.claimed = ids),
      )}
    {/if}
    {#if player.posts}
      {@render pieces(
        t('sp-expansion-trading-posts'),
        'post',
        player.posts,
        catalog.posts.map(({ id }) => id).filter((id) => !player.posts!.includes(id)),
        catalog.posts.length,
        (ids) => (player.posts = ids),
      )}
    {/if}
    {#if player.strongholds}
      {@render pieces(
        t('sp-expansion-strongholds'),
        'card',
        player.strongholds,
        open,
        limits.strongholds,
        (ids) => (player.strongholds = ids),
      )}
    {/if}
  </SeatEditor>
{/each}
