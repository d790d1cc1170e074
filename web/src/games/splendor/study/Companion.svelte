<!-- Follows a game at a real table. Its record is all that it keeps, and the engine reads that. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../../lib/api';
  import { n, t } from '../../../lib/i18n.svelte';
  import { go } from '../../../lib/router.svelte';
  import { recall, remember } from '../../../lib/storage';
  import { attempt } from '../../../lib/toasts.svelte';
  import type { TableEvent } from '../../../lib/types';
  import AdviceText from '../../../study/AdviceText.svelte';
  import { upload } from '../../../study/starting';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import type { Advice } from '../../../study/types';
  import Dialog from '../../../ui/Dialog.svelte';
  import Header from '../../../ui/Header.svelte';
  import type { GameUi } from '../../contract';
  import { cardOf } from '../pieces';
  import type { View } from '../types';
  import { describeMove, piecesOf } from './moves';
  import Picker from './Picker.svelte';

  let { ui }: { ui: GameUi } = $props();

  type Followed = { players: number; seat: number; moves: string[] };
  interface Answer {
    to_move: number | null;
    legal_moves: string[];
    view: View;
    events: (TableEvent & { step: number })[];
    advice: Advice | null;
  }

  const CHANCE = -1;
  const UNSEEN = 'deal ?';
  let game = $state.raw(recall<Followed>('companion'));
  let answer = $state.raw<Answer>();
  let form = $state({ players: 2, seat: 0 });
  let dialog = $state<'hidden' | 'restart' | null>(null);
  let isBusy = $state(false);

  const recordOf = ({ players, moves }: Followed) =>
    ['regalia record 1', 'game: splendor', `players: ${players}`, 'option extra_nobles: true']
      .concat(moves)
      .join('\n');

  async function show(next: Followed, advise = false) {
    if (isBusy) return;
    isBusy = true;
    await attempt(async () => {
      const body = { record: recordOf(next), seat: next.seat, advise };
      answer = await api<Answer>('/companion', { body, patience: 60_000 });
      remember('companion', (game = next));
    });
    [isBusy, dialog] = [false, null];
  }

  onMount(() => void (game && show(game)));

  function play(...moves: string[]) {
    const isRivalsSecret = moves[0].startsWith('reserve deck') && answer!.to_move !== game!.seat;
    return show({
      ...game!,
      moves: [...game!.moves, ...moves, ...(isRivalsSecret ? [UNSEEN] : [])],
    });
  }

  const undo = () =>
    show({ ...game!, moves: game!.moves.slice(0, game!.moves.at(-1) === UNSEEN ? -2 : -1) });
  const review = () =>
    attempt(async () => go(`/replay/${await upload({ record: recordOf(game!) })}`));

  function restart() {
    remember('companion', null);
    [game, answer, dialog] = [undefined, undefined, null];
  }

  const names = $derived(
    Array.from({ length: game?.players ?? 0 }, (_, seat) =>
      seat === game!.seat ? t('you') : t('seat-player', { number: seat + 1 }),
    ),
  );
  const legal = $derived(answer?.legal_moves ?? []);
  const session = $derived({ names, legalMoves: isBusy ? [] : legal, play });
  const hiddenBuys = $derived.by(() => {
    const known = answer?.view.prices.map((price) => `buy ${price.card}`) ?? [];
    return legal.filter((move) => move.startsWith('buy') && !known.includes(move));
  });
  const question = $derived.by(() => {
    if (answer?.to_move !== CHANCE) return '';
    if (legal[0].includes('noble')) {
      return t('companion-noble', { number: answer.view.nobles.length + 1 });
    }
    const { level } = cardOf(Number(legal[0].split(' ')[1]));
    const number = answer.view.market[level - 1].indexOf(null) + 1;
    return number ? t('companion-card', { level, number }) : t('companion-drawn');
  });
</script>

{#if game && answer}
  {const { view, events, advice, to_move: mover } = $derived(answer)}
  <StudyScreen title={t('companion')}>
    {#snippet board()}
      {#if question}
        <section class="page panel stack">
          <h2 aria-live="polite">{question}</h2>
          <Picker moves={legal} choose={play} />
        </section>
      {:else}
        <ui.Board {session} {view} log={events.map((own) => ({ ...own, version: own.step }))} />
      {/if}
    {/snippet}
    {#snippet controls()}
      <div class="row wrap bar" data-entered={game!.moves.length} aria-busy={isBusy}>
        <div class="grow" role="status">
          {#if advice}<AdviceText {advice} {view} {names} study={{ describeMove, piecesOf }} />
          {:else if mover === null}{t('game-over')}
          {:else if mover !== CHANCE}{t('companion-enter', { name: names[mover] })}{/if}
        </div>
        {#if mover === game!.seat && !advice}
          <button class="button primary" onclick={() => show(game!, true)}>{t('hint')}</button>
        {:else if hiddenBuys.length}
          <button class="button" onclick={() => (dialog = 'hidden')}>
            {t('companion-hidden')}
          </button>
        {/if}
        <button class="button" disabled={!game!.moves.length} onclick={undo}>{t('undo')}</button>
      </div>
    {/snippet}
    <section class="panel row wrap">
      <button class="button" onclick={review}>{t('review')}</button>
      <button class="button danger" onclick={() => (dialog = 'restart')}>
        {t('companion-restart')}
      </button>
    </section>
  </StudyScreen>
  {#if dialog === 'hidden'}
    <Dialog title={t('companion-hidden')} onclose={() => (dialog = null)}>
      <Picker moves={hiddenBuys} choose={play} />
    </Dialog>
  {:else if dialog === 'restart'}
    <Dialog title={t('companion-restart')} onclose={() => (dialog = null)}>
      <p>{t('companion-restart-about')}</p>
      <button class="button danger" onclick={restart}>{t('companion-restart')}</button>
    </Dialog>
  {/if}
{:else if !isBusy}
  <Header />
  <main class="page stack">
    <h1>{t('companion')}</h1>
    <section class="panel stack">
      <p>{t('companion-about')}</p>
      <label class="field">
        {t('players')}
        <select bind:value={form.players} onchange={() => (form.seat = 0)}>
          {#each [2, 3, 4] as count (count)}<option value={count}>{n(count)}</option>{/each}
        </select>
      </label>
      <label class="field">
        {t('companion-seat')}
        <select bind:value={form.seat}>
          {#each { length: form.players }, seat (seat)}<option value={seat}>
              {n(seat + 1)}
            </option>{/each}
        </select>
      </label>
      <button class="button primary" onclick={() => show({ ...form, moves: [] })}>
        {t('start')}
      </button>
    </section>
  </main>
{/if}

<style>
  .bar {
    min-height: 48px;
    padding-inline: 0.4rem;
    font-size: 0.9rem;
  }
</style>
