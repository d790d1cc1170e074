<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import type { CitadelsPosition, WholePlayer } from '../../../lib/openapi';
  import type { Person } from '../../../lib/person';
  import Pieces from '../../../study/editor/Pieces.svelte';
  import Stepper from '../../../study/editor/Stepper.svelte';
  import TurnFields from '../../../study/editor/TurnFields.svelte';
  import Medal from '../../../table/Medal.svelte';
  import Picture from '../Picture.svelte';
  import { catalog, characterName } from '../pieces';
  import { pieceIn } from './moves';
  import Picker from './Picker.svelte';
  import { beforeTheDraft, withCall, withCharacters } from './positions';

  let { position = $bindable(), names }: { position: CitadelsPosition; names: Person[] } = $props();

  const { limits } = catalog;
  const MARKS = [
    ['killed', 'assassin'],
    ['robbed', 'thief'],
  ] as const;

  const { characters: cast, purple, edition } = $derived(position.options);
  const districts = $derived(
    Object.entries(catalog.editions[edition].districts)
      .filter(([card, { colour }]) => colour !== 'purple' || purple.includes(card))
      .map(([card]) => card),
  );
  /** The rank that is about to be called, or 0 before the draft. */
  const rank = $derived(position.called === undefined ? 0 : position.called + 1);

  /** What follows from the pieces is worked out again. */
  function change(apply: () => void) {
    apply();
    for (const holder of position.players) {
      holder.beautified = holder.beautified.filter((card) => holder.city.includes(card));
      if (!rank) holder.characters = [];
    }
    const stands = (card: string) => position.players.some(({ city }) => city.includes(card));
    if (!stands('museum')) delete position.museum;
    if (!stands('bell-tower')) delete position.bell_tower;
    position.haunted_round &&= Math.min(position.haunted_round, position.round!);
    const isDrafted = position.players.some((holder) => holder.characters.length);
    position = rank && isDrafted ? withCall(position, rank) : beforeTheDraft(position);
  }

  const callNext = (chosen: number) =>
    change(() => {
      position = chosen
        ? withCall(withCharacters(position, chosen), chosen)
        : beforeTheDraft(position);
    });

  function setCity(player: WholePlayer, city: string[]) {
    player.city = city;
    // The engine finds the complete cities again.
    delete position.completed_first;
  }
</script>

{#snippet pieces(
  label: string,
  ids: string[],
  spare: string[],
  set: (ids: string[]) => void,
  most?: number,
)}
  <Pieces {label} pieces={ids} {most} onchange={(chosen) => change(() => set(chosen))}>
    {#snippet picture(id)}<Picture piece={pieceIn(id)!} view={position} />{/snippet}
    {#snippet picker(choose)}<Picker moves={spare} {choose} view={position} />{/snippet}
  </Pieces>
{/snippet}

<section class="panel stack">
  <label class="field">
    {t('ci-editor-next')}
    <select value={rank} onchange={(event) => callNext(Number(event.currentTarget.value))}>
      <option value={0}>{t('ci-editor-draft')}</option>
      {#each cast as character, at (character)}
        <option value={at + 1}>{characterName(character)}</option>
      {/each}
    </select>
  </label>
  {#each MARKS as [mark, marker], at (mark)}
    {#if cast[at] === marker && rank > at + 1}
      <label class="field">
        {t(`ci-editor-${mark}`)}
        <select
          value={position[mark] ?? ''}
          onchange={({ currentTarget: { value } }) =>
            change(() => (position[mark] = value || undefined))}
        >
          <option value="">{t('ci-editor-nobody')}</option>
          {#each cast.slice(at + 1) as character (character)}
            <option value={character}>{characterName(character)}</option>
          {/each}
        </select>
      </label>
    {/if}
  {/each}
  <TurnFields
    label={t('ci-editor-crown')}
    {names}
    bind:seat={position.crown}
    round={position.round!}
    mostRounds={limits.rounds}
    onround={(round) => change(() => (position.round = round))}
  />
</section>

{#each position.players as player, seat (seat)}
  <section class="panel stack" data-editing={seat}>
    <div class="row">
      <Medal {seat} />
      <h2 class="grow">{names[seat]}</h2>
      <Stepper
        label={t('ci-editor-gold')}
        value={player.coins}
        most={limits.coins}
        onchange={(coins) => (player.coins = coins)}
      >
        <Picture piece="token:coin" view={position} />
      </Stepper>
    </div>
    {#if rank}
      {@render pieces(
        t('ci-editor-characters'),
        player.characters,
        cast,
        (ids) => (player.characters = ids),
        limits.characters_each[position.players.length],
      )}
    {/if}
    {@render pieces(t('ci-editor-city'), player.city, districts, (ids) => setCity(player, ids))}
    {@render pieces(t('ci-editor-hand'), player.hand, districts, (ids) => (player.hand = ids))}
    {#if cast.includes('artist')}
      {@render pieces(
        t('ci-editor-beautified'),
        player.beautified,
        [...new Set(player.city)],
        (ids) => (player.beautified = ids),
      )}
    {/if}
  </section>
{/each}
