<script lang="ts">
  import type { GameUi, Scene } from '../table/contract';
  import ScoreSheet from '../table/ScoreSheet.svelte';
  import { server } from '../lib/api';
  import { saveFile } from '../lib/download';
  import { isolated, listOf, n, signed, t } from '../lib/i18n.svelte';
  import { keysOf } from '../lib/storage';
  import { acceptRematch, declineRematch } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { Result, TableState } from '../lib/types';
  import Dialog from '../ui/Dialog.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    table: TableState;
    scene: Scene;
    result: Result;
    ui: GameUi;
    onclose: () => void;
  }
  let { session, table, scene, result, ui, onclose }: Props = $props();

  const changes = $derived(
    server.get('/api/tables/{table_id}/ratings', { path: { table_id: session.id } }).then(
      (answer) => answer.ratings,
      () => [],
    ),
  );
  // It may have been answered already, here or on another page.
  let isUnanswered = $state(true);
  $effect(() => {
    if (!table.rematch) return;
    const [token] = keysOf(session.id).tokens;
    server.get('/api/tables/{table_id}', { path: { table_id: table.rematch }, token }).then(
      (next) => (isUnanswered = next.seats[next.seat ?? -1]?.status === 'invited'),
      () => (isUnanswered = false),
    );
  });

  async function saveRecord() {
    const record = await server.get('/api/tables/{table_id}/record', session.asSeat());
    saveFile(`${table.game}-${session.id}.txt`, record);
  }

  let isCounted = $state(false);
  const title = $derived.by(() => {
    if (!isCounted) return t('game-over');
    const names = listOf(result.winners.map((seat) => isolated(session.names[seat])));
    if (result.winners.length > 1) return t('result-shared', { names });
    return String(result.winners) === String(session.seats)
      ? t('result-you')
      : t('result-winner', { names });
  });
</script>

<Dialog {title} {onclose}>
  <ScoreSheet
    {ui}
    {scene}
    names={session.names}
    places={result.places}
    oncounted={() => void (isCounted = true)}
  />
  {#each result.forfeits ?? [] as reason, seat (seat)}
    {#if reason}<p>{t('forfeit', { name: session.names[seat], reason })}</p>{/if}
  {/each}
  {#if !table.rated}<p class="soft">{t(table.practice ? 'practice' : 'unrated')}</p>{/if}
  {#await changes then ratings}
    {#each ratings.filter( (change) => session.seats.includes(change.seat) ) as { seat, before, after } (seat)}
      <p style:visibility={isCounted ? undefined : 'hidden'}>
        {t('rating')}: <span class="figure">{n(after)} ({signed(after - before)})</span>
      </p>
    {/each}
  {/await}
  <div class="row wrap next">
    {#if table.tournament}
      <a class="button primary" href="tournament/{table.tournament}">{t('back-to-tournament')}</a>
    {:else if session.seats.length}
      <button class="button primary" onclick={() => attempt(() => acceptRematch(session.id))}>
        {t(!table.rematch ? 'rematch' : isUnanswered ? 'rematch-accept' : 'rematch-open')}
      </button>
      {#if table.rematch && isUnanswered}
        <button
          class="button"
          onclick={() => attempt(() => declineRematch(session.id, table.rematch!))}
        >
          {t('rematch-decline')}
        </button>
      {/if}
    {:else if table.rematch}
      <a class="button primary" href="t/{table.rematch}">{t('rematch-watch')}</a>
    {/if}
    <a class="button" href="replay/{session.id}#review={session.seats[0] ?? 0}">
      {t('replay-and-review')}
    </a>
  </div>
  <p class="row wrap">
    <button class="button" onclick={() => attempt(saveRecord)}>{t('download-record')}</button>
    <a class="button" href="./">{t('home')}</a>
  </p>
</Dialog>

<style>
  .next {
    position: sticky;
    bottom: 0;
    padding-block: 0.4rem;
    background: var(--panel);
  }
  .next .button {
    flex: 1 0 auto;
  }
  p.row {
    justify-content: center;
    gap: 1.5rem;
  }
</style>
