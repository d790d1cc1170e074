<script lang="ts">
  import { server } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { seatLetter } from '../lib/names';
  import { usualBot } from '../lib/preferences.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo, TableState } from '../lib/types';
  import Medal from '../table/Medal.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import LevelSlider from '../ui/LevelSlider.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    table: TableState;
    info: GameInfo;
    /** Told where each seat came from. */
    onarranged: (order: (number | string)[]) => void;
  }
  let { session, table, info, onarranged }: Props = $props();
  const order = $derived<(number | string)[]>(table.seats.map((_, index) => index));

  async function arrange(seats: (number | string)[]) {
    const call = { ...session.asHost(), body: { version: table.version, seats } };
    if (await attempt(() => server.put('/api/tables/{table_id}/seats', call))) onarranged(seats);
  }
  const moveUp = (index: number) => arrange(order.toSpliced(index - 1, 2, index, index - 1));

  function remove(index: number) {
    const staysAsFree = table.seats[index].status !== 'free' && !table.seats[index].bot;
    const mustStay = staysAsFree || order.length <= info.min_players;
    void arrange(mustStay ? order.with(index, 'human') : order.toSpliced(index, 1));
  }
</script>

<ol class="stack">
  {#each table.seats as seat, index (index)}
    {const letter = $derived(seatLetter(index))}
    <li class="row wrap">
      <Medal seat={index} person={session.names[index]} />
      {#if session.isHost && (seat.bot || seat.status === 'free')}
        <select
          class="grow"
          aria-label={t('seat-lettered', { letter })}
          bind:value={() => seat.bot ?? 'human', (kind) => arrange(order.with(index, kind))}
        >
          <option value="human">{t('seat-free')}</option>
          <option value={seat.bot ?? usualBot(info.name)}>{t('seat-bot')}</option>
        </select>
      {:else}
        <span class="grow row">
          {#if seat.guest && seat.name}
            <PlayerName player={{ id: seat.guest, name: seat.name }} table={table.id} />
          {:else}<bdi class="clip">{session.names[index]}</bdi>{/if}
          {#if session.seats.includes(index)}<span class="soft">{t('you-tag')}</span>
          {:else if seat.status === 'invited'}<span class="soft">{t('status-invited')}</span>{/if}
        </span>
      {/if}
      {#if session.isHost}
        <IconButton
          icon="up"
          label={t('seat-up', { letter })}
          disabled={!index}
          onclick={() => moveUp(index)}
        />
        <IconButton
          icon="close"
          label={t('seat-remove', { letter })}
          onclick={() => remove(index)}
        />
      {/if}
      {#if session.isHost && seat.bot}
        <div class="level">
          <LevelSlider
            game={info.name}
            label={t('seat-level', { letter })}
            bind:bot={() => seat.bot!, (bot) => arrange(order.with(index, bot))}
          />
        </div>
      {/if}
    </li>
  {/each}
</ol>
{#if session.isHost && order.length < info.max_players}
  <button class="button" onclick={() => arrange([...order, 'human'])}>
    <Icon name="plus" />{t('seat-add')}
  </button>
{/if}

<style>
  ol {
    gap: 0.3rem;
  }
  .level {
    width: 100%;
    padding-inline-start: 2rem;
  }
  li {
    min-height: 44px;
  }
</style>
