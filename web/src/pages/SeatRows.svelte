<!-- The set-up's seats, one by one. -->
<script lang="ts">
  import { isOnDevice } from '../lib/base';
  import { t } from '../lib/i18n.svelte';
  import { seatLetter } from '../lib/names';
  import { usualBot } from '../lib/preferences.svelte';
  import { isPerson, type PlannedSeat } from '../lib/tables';
  import type { GameInfo, ServerInfo } from '../lib/types';
  import Medal from '../table/Medal.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import LevelSlider from '../ui/LevelSlider.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import PlayerPicker from '../ui/PlayerPicker.svelte';

  interface Props {
    seats: PlannedSeat[];
    info: GameInfo;
    limits: ServerInfo['limits'];
    removeSeat: (index: number) => void;
  }
  let { seats = $bindable(), info, limits, removeSeat }: Props = $props();

  let picking = $state<PlannedSeat>();
</script>

{#each seats as seat, index (seat)}
  {const letter = $derived(seatLetter(index))}
  <div class="row seat">
    <Medal seat={index} />
    <select class="grow" aria-label={t('seat-lettered', { letter })} bind:value={seat.kind}>
      <option value="here">{t('seat-here')}</option>
      {#if !isOnDevice}<option value="friend">{t('seat-friend')}</option>{/if}
      <option value={isPerson(seat) ? usualBot(info.name) : seat.kind}>{t('seat-bot')}</option>
    </select>
    {#if seat.kind === 'here'}
      <input
        class="name"
        dir="auto"
        aria-label={t('seat-name', { letter })}
        placeholder={t('name')}
        maxlength={limits.name_length}
        bind:value={seat.name}
      />
    {:else if seat.kind === 'friend'}
      <button
        type="button"
        class="button name"
        onclick={() => (seat.player ? (seat.player = undefined) : (picking = seat))}
      >
        {#if seat.player}<PlayerName player={seat.player} isLink={false} /><Icon name="close" />
        {:else}{t('invite-player')}{/if}
      </button>
    {/if}
    <IconButton
      icon="close"
      label={t('seat-remove', { letter })}
      disabled={seats.length <= info.min_players}
      onclick={() => removeSeat(index)}
    />
  </div>
  {#if !isPerson(seat)}
    <div class="level">
      <LevelSlider game={info.name} label={t('seat-level', { letter })} bind:bot={seat.kind} />
    </div>
  {/if}
{/each}
{#if seats.length < info.max_players}
  <button
    type="button"
    class="button"
    onclick={() => seats.push({ kind: usualBot(info.name), name: '' })}
  >
    <Icon name="plus" />{t('seat-add')}
  </button>
{/if}

{#if picking}
  <PlayerPicker
    taken={seats.map((seat) => seat.player?.id ?? null)}
    onpick={(player) => (picking!.player = player)}
    onclose={() => (picking = undefined)}
  />
{/if}

<style>
  .level {
    margin-top: -0.4rem;
    padding-inline-start: 2rem;
  }
  .name {
    width: 32%;
  }
  /* A phone has no room for the name beside the menu. */
  @media (max-width: 26rem) {
    .seat {
      display: grid;
      grid-template-columns: auto 1fr auto;
    }
    .name {
      grid-area: 2 / 2;
      width: 100%;
    }
  }
</style>
