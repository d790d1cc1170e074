<script lang="ts">
  import type { GameUi, Scene } from '../table/contract';
  import ScoreSheet from '../table/ScoreSheet.svelte';
  import ShareResult from '../challenges/ShareResult.svelte';
  import { hasStudy } from '../games';
  import { server } from '../lib/api';
  import { isOnDevice } from '../lib/base';
  import { firstAttempt } from '../lib/daily';
  import { saveFile } from '../lib/download';
  import { n, signed, t } from '../lib/i18n.svelte';
  import { forfeitLines, winnersText } from '../lib/results';
  import { acceptRematch, declineRematch } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { Result, TableState } from '../lib/types';
  import Dialog from '../ui/Dialog.svelte';
  import NextGame from './NextGame.svelte';
  import type { Rematch } from './rematch.svelte';
  import type { Session } from './session.svelte';
  import Standings from './Standings.svelte';

  interface Props {
    session: Session;
    table: TableState;
    scene: Scene;
    result: Result;
    rematch: Rematch;
    ui: GameUi;
    onclose: () => void;
  }
  let { session, table, scene, result, rematch, ui, onclose }: Props = $props();

  // A larger change says only that the first rating was a guess, and would dishearten a newcomer.
  const SETTLING_CHANGE = 100;

  const changes = $derived(
    server.get('/api/tables/{table_id}/ratings', { path: { table_id: session.id } }).then(
      (answer) => answer.ratings,
      () => [],
    ),
  );
  const isUnanswered = $derived(rematch.stage === 'offered');

  /** The board did not decide the game, and may have changed since. */
  const isByForfeit = $derived(result.reason === 'forfeit');
  const forfeits = $derived(forfeitLines(result, session.names));
  const isAgainstRivals = $derived(
    !table.challenge &&
      session.seats.length === 1 &&
      table.seats.filter(({ bot }) => !bot).length === 1,
  );
  const goesOn = $derived(table.status === 'playing');
  const mayPlayOn = $derived(
    goesOn &&
      session.seats.some(
        (at) => table.seats[at].status === 'present' || table.seats[at].may_return,
      ),
  );

  async function playOn() {
    for (const seat of session.seats) {
      if (table.seats[seat].may_return && !(await session.act('return', seat))) return;
    }
    onclose();
  }

  async function saveRecord() {
    const record = await server.get('/api/tables/{table_id}/record', session.asSeat());
    saveFile(`${table.game}-${session.id}.txt`, record);
  }

  let hasAddedUp = $state(false);
  const isCounted = $derived(isByForfeit || hasAddedUp);
  const title = $derived(
    isCounted ? winnersText(result.winners.map((seat) => session.names[seat])) : t('game-over'),
  );
</script>

<Dialog {title} {onclose}>
  {#if isByForfeit}<Standings {result} names={session.names} />
  {:else}
    <ScoreSheet
      {ui}
      {scene}
      names={session.names}
      places={result.places}
      oncounted={() => void (hasAddedUp = true)}
    />
  {/if}
  {#if forfeits.length}<p>{forfeits.join(' ')}</p>{/if}
  {#if table.challenge?.outcome && session.seats.length}
    {const isFirst = $derived(
      firstAttempt(table.game, table.challenge.date!)?.table === session.id,
    )}
    <div class="stack" style:visibility={isCounted ? undefined : 'hidden'}>
      <ShareResult game={table.game} challenge={table.challenge} {isFirst} />
    </div>
  {:else if !table.rated}<p class="soft">{t(table.practice ? 'practice' : 'unrated')}</p>{/if}
  {#await changes then ratings}
    {#each ratings.filter( (change) => session.seats.includes(change.seat) ) as { seat, before, after } (seat)}
      <p style:visibility={isCounted ? undefined : 'hidden'}>
        {t('rating')}:
        {#if Math.abs(after - before) > SETTLING_CHANGE}
          <span class="figure">{n(after)}</span> <span class="soft">{t('rating-early')}</span>
        {:else}{n(after)} <span class="figure">({signed(after - before)})</span>{/if}
      </p>
    {/each}
  {/await}
  {#if isByForfeit && scene.view.to_move === null}
    <h3>{t('practice-ended')}</h3>
    <ScoreSheet {ui} {scene} names={session.names} places={result.places.map(() => 0)} />
  {/if}
  {#if session.seats.length && !isAgainstRivals && hasStudy(table.game)}
    <p class="soft">{t('next-review')}</p>
  {/if}
  <div class="row wrap next">
    {#if isAgainstRivals}
      <div class="rival" style:visibility={isCounted ? undefined : 'hidden'}>
        <NextGame {table} seat={session.seats[0]} />
      </div>
    {/if}
    {#if table.tournament}
      <a class="button primary" href="tournament/{table.tournament}">{t('back-to-tournament')}</a>
    {:else if table.challenge}
      <a class="button" href="daily/{table.game}/{table.challenge.date}">
        {t(isOnDevice ? 'daily-title' : 'daily-results')}
      </a>
    {:else if session.seats.length}
      <button
        class={['button', { primary: !isAgainstRivals }]}
        onclick={() => attempt(() => acceptRematch(session.id))}
      >
        {t(!rematch.stage ? 'rematch' : isUnanswered ? 'rematch-accept' : 'rematch-open')}
      </button>
      {#if isUnanswered}
        <button
          class="button"
          onclick={() => attempt(() => declineRematch(session.id, table.rematch!))}
        >
          {t('rematch-decline')}
        </button>
      {/if}
    {:else if table.rematch}
      <a class="button primary" href="t/{table.rematch}">
        {t(rematch.stage === 'over' ? 'rematch-open' : 'rematch-watch')}
      </a>
    {/if}
    {#if hasStudy(table.game)}
      <a class="button" href="replay/{session.id}#review={session.seats[0] ?? 0}">
        {t('replay-and-review')}
      </a>
    {/if}
    {#if mayPlayOn}<button class="button" onclick={playOn}>{t('play-on')}</button>{/if}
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
  .rival {
    width: 100%;
  }
  .next .button {
    flex: 1 0 auto;
  }
  p.row {
    justify-content: center;
    gap: 1.5rem;
  }
</style>
