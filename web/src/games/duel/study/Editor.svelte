<script lang="ts">
  import PieceRow, { known } from '../../../jewels/study/PieceRow.svelte';
  import SeatEditor from '../../../jewels/study/SeatEditor.svelte';
  import { GEMS, KINDS, type Gem } from '../../../jewels/types';
  import { t } from '../../../lib/i18n.svelte';
  import type { DuelHoldings, DuelPosition } from '../../../lib/openapi';
  import type { Person } from '../../../lib/person';
  import Stepper from '../../../study/editor/Stepper.svelte';
  import TurnFields from '../../../study/editor/TurnFields.svelte';
  import Picture from '../Picture.svelte';
  import { cardOf, catalog } from '../pieces';
  import type { View } from '../types';
  import BoardEditor from './BoardEditor.svelte';
  import Picker from './Picker.svelte';

  type Props = { position: DuelPosition; names: Person[]; view?: View };
  let { position = $bindable(), names, view }: Props = $props();

  const { limits } = catalog;
  const placed = $derived(
    known([
      ...position.pyramid.flat(),
      ...position.players.flatMap(({ cards, reserved }) => [...cards, ...reserved]),
    ]),
  );
  const spareCards = $derived(
    catalog.cards.map(({ id }) => id).filter((id) => !placed.includes(id)),
  );
  const spareRoyals = $derived(
    catalog.royals
      .map(({ id }) => id)
      .filter((id) => !position.players.some(({ royals }) => royals.includes(id))),
  );

  /** Applies an edit, and drops what belonged to any card that it removed. */
  function change(apply: () => void) {
    apply();
    for (const player of position.players) {
      player.blind = player.blind.filter((card) => player.reserved.includes(card));
      const bonuses = player.cards.map((card) => cardOf(card).bonus);
      const owned: Gem = GEMS.find((gem) => bonuses.includes(gem)) ?? GEMS[0];
      const jokers = player.cards.filter((card) => cardOf(card).bonus === 'joker');
      player.jokers = Object.fromEntries(
        jokers.map((card) => [card, player.jokers[card] ?? owned]),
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
  player?: DuelHoldings,
)}
  <PieceRow
    {...{ label, kind, ids, spare, most, position, Picture, Picker, player }}
    colours={player?.jokers}
    onchange={(chosen) => change(() => set(chosen))}
    onblind={(blind) => (player!.blind = blind)}
    oncolour={(card, colour) => (player!.jokers[card] = colour)}
  />
{/snippet}

<section class="panel stack">
  <TurnFields
    label={t('editor-to-move')}
    roundLabel={t('du-editor-turn')}
    {names}
    bind:seat={position.to_move}
    round={position.turn}
    mostRounds={limits.turns}
    onround={(turn) => (position.turn = turn)}
  />
  <BoardEditor board={position.board} onchange={(board) => (position.board = board)} />
  {#each [3, 2, 1] as level (level)}
    {@render pieces(
      t('sp-level', { level }),
      'card',
      known(position.pyramid[level - 1]),
      spareCards.filter((id) => cardOf(id).level === level),
      limits.rows[level - 1],
      (ids) => (position.pyramid[level - 1] = ids),
    )}
  {/each}
</section>

{#each position.players as player, seat (seat)}
  <SeatEditor
    {seat}
    name={names[seat]}
    points={view?.players[seat].points}
    kinds={KINDS}
    tokens={player.tokens}
    most={limits.tokens}
    oncount={(token, count) => (player.tokens[token] = count)}
  >
    <div class="field">
      {t('du-editor-privileges')}
      <Stepper
        label={t('du-editor-privileges')}
        value={player.privileges}
        most={limits.privileges}
        onchange={(count) => (player.privileges = count)}
      />
    </div>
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
    {@render pieces(
      t('du-royals'),
      'royal',
      player.royals,
      spareRoyals,
      limits.royal_crowns.length,
      (ids) => (player.royals = ids),
    )}
  </SeatEditor>
{/each}
