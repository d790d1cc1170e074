<script lang="ts">
  import type { GameUi } from '../table/contract';
  import { openSolo } from '../challenges/starting';
  import { server } from '../lib/api';
  import { isOnDevice } from '../lib/base';
  import { t } from '../lib/i18n.svelte';
  import { clockName } from '../lib/names';
  import { attempt } from '../lib/toasts.svelte';
  import type { TableState } from '../lib/types';
  import type { Session } from './session.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import ShareLink from '../ui/ShareLink.svelte';

  interface Props {
    session: Session;
    table: TableState;
    ui: GameUi;
    showResult: () => void;
    onclose: () => void;
  }
  let { session, table, ui, showResult, onclose }: Props = $props();

  let shows = $state<'menu' | 'watch' | 'transfer' | 'resign'>('menu');
  let code = $state('');
  const status = $derived(table.seat === null ? null : table.seats[table.seat].status);
  const isPlaying = $derived(table.status === 'playing');
  const hasQuit = $derived(status === 'resigned' || (status && session.hasStopped(table.seat!)));
  /** Once there is a result, leaving gives up only the practice. */
  const quitting = $derived(table.result ? 'stop-practice' : 'resign');

  async function offerTransfer() {
    ({ code } = await server.post('/api/tables/{table_id}/transfer', session.asSeat(table.seat!)));
    shows = 'transfer';
  }

  /** The try under way is given up, so that it does not wait among the player's games. */
  async function restart() {
    if (isPlaying && !(await session.act('resign', table.seat!))) return;
    await openSolo(table.game, table.challenge!.number!);
  }

  const act = async (action: 'leave' | 'resign') =>
    (await session.act(action, table.seat!)) && onclose();
</script>

{#if shows === 'watch'}
  <p>{t('watch-about')}</p>
  <ShareLink path="t/{session.id}" label={t('watch-link')} />
{:else if shows === 'transfer'}
  <p>{t('transfer-about')}</p>
  <ShareLink path="t/{session.id}#transfer={code}" label={t('transfer')} />
{:else if shows === 'resign'}
  <p>{t(`${quitting}-about`)}</p>
  <div class="row">
    <button class="button danger" onclick={() => act('resign')}>{t(quitting)}</button>
    <button class="button" onclick={onclose}>{t('cancel')}</button>
  </div>
{:else}
  <ul class="soft">
    {#each ui.describeOptions(table.options) as line (line)}<li>{line}</li>{/each}
    <li>{clockName(table.clock)}</li>
    <li>
      {t(
        table.practice
          ? table.rated
            ? 'practice-after-loss'
            : 'practice'
          : table.rated
            ? 'rated'
            : 'unrated',
      )}
    </li>
    {#if !isOnDevice}<li>{t('spectators', { count: session.presence.spectators })}</li>{/if}
  </ul>
  {#each table.seats as { guest, name }, seat (seat)}
    {#if guest && !isOnDevice && !session.seats.includes(seat)}
      <PlayerName player={{ id: guest, name }} table={table.id} />
    {/if}
  {/each}
  {#if table.result}<button class="button" onclick={showResult}>{t('show-result')}</button>{/if}
  {#if table.challenge?.kind === 'solo' && status}
    <button class="button" onclick={() => attempt(restart)}>{t('solo-again')}</button>
  {/if}
  {#if table.tournament}
    <a class="button" href="tournament/{table.tournament}">{t('back-to-tournament')}</a>
  {/if}
  {#if !isOnDevice}<button class="button" onclick={() => (shows = 'watch')}>
      {t('watch-link')}
    </button>{/if}
  {#if isPlaying && status && !hasQuit}
    {#if !table.tournament && !isOnDevice}
      <button class="button" onclick={() => attempt(offerTransfer)}>{t('transfer')}</button>
    {/if}
    {#if status === 'present' && !table.tournament && table.seats.length > 1}<button
        class="button"
        onclick={() => act('leave')}
      >
        {t('step-away')}
      </button>{/if}
    <button class="button danger" onclick={() => (shows = 'resign')}>{t(quitting)}</button>
  {/if}
{/if}
