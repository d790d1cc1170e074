<!-- All that a player owns. A district, a suspect or the player can be made a target from here. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import CharacterCard from './art/CharacterCard.svelte';
  import DistrictCard from './art/DistrictCard.svelte';
  import type { Composer } from './composer.svelte';
  import { identityOf } from './fate';
  import { messageId } from './moves';
  import PieceButton from './PieceButton.svelte';
  import { labelOf, pieceOf, withCopies } from './pieces';

  type Props = { composer: Composer; seat: number; name: string; onclose: () => void };
  let { composer, seat, name, onclose }: Props = $props();

  const { view, aids } = $derived(composer);
  const { edition } = $derived(view.options);
  const player = $derived(view.players[seat]);
  const { districts } = $derived(aids.cities[seat]);
  const places = $derived(withCopies(districts.map(({ piece }) => `city:${seat}:${piece}`)));
  const [power] = $derived(composer.movesAt(`seat:${seat}`));
  const refusal = $derived(composer.whyNotAt(`seat:${seat}`));

  // Once something is chosen here, the dock takes over.
  const chosen = $derived(String([composer.focus, composer.several]));
  let atOpening: string | undefined;
  $effect(() => {
    atOpening ??= chosen;
    if (chosen !== atOpening) onclose();
  });
</script>

<Dialog title={name} {onclose}>
  {#if power}
    <button
      class="button primary"
      data-place="seat:{seat}"
      onclick={(event) => composer.tap(`seat:${seat}`, event.currentTarget)}
    >
      {t(`ci-aim-${messageId(power.verb)}`)}
    </button>
  {:else if refusal}<p class="bad">{refusal}</p>{/if}
  <p>
    {t('ci-coins', { count: player.coins })} · {t('ci-score-parts', {
      ...player.points,
      score: player.score,
    })}
  </p>
  <h3>{t('ci-city', { count: player.size, size: view.size_to_complete })}</h3>
  <div class="row wrap">
    {#each districts as district, index (places[index])}
      {const piece = $derived(pieceOf(district))}
      <PieceButton place={places[index]} {piece} label={labelOf(edition, piece)} {composer}>
        <DistrictCard
          {edition}
          card={district.card}
          isPriced={composer.priceAt(places[index]) !== undefined}
          beautifiedTo={district.is_beautified ? district.value : undefined}
        />
      </PieceButton>
    {/each}
  </div>
  {#if player.characters.length + player.suspects.length}
    <h3>{identityOf(view, seat)}</h3>
    <div class="row wrap">
      {#each [...player.characters, ...player.suspects] as character (character)}
        {const piece = $derived(`character:${character}`)}
        <PieceButton place="role:{character}" {piece} label={labelOf(edition, piece)} {composer}>
          <CharacterCard {edition} {character} />
        </PieceButton>
      {/each}
    </div>
  {/if}
  <h3>{t('ci-in-hand', { count: player.hand_size })}</h3>
  {#if player.hand.length && seat !== view.seat}<p class="soft">{t('ci-known-cards')}</p>{/if}
  <div class="row wrap">
    {#each player.hand as card, index (index)}
      <button class="piece" data-piece="district:{card}" data-looks>
        <span class="unseen">{labelOf(edition, `district:${card}`)}</span>
        <DistrictCard {edition} {card} />
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .row {
    gap: 6px;
    --name-size: 12px;
  }
  .row > :global(.piece) {
    width: 72px;
    height: 92px;
  }
</style>
