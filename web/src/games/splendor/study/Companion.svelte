<!-- Follows a game at a real table. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { n, t } from '../../../lib/i18n.svelte';
  import { seatLetter } from '../../../lib/names';
  import { go } from '../../../lib/router.svelte';
  import { noteNewButtons } from '../../../lib/taps';
  import { attempt, showToast } from '../../../lib/toasts.svelte';
  import { upload } from '../../../study/starting';
  import { adviceText } from '../../../study/words';
  import type { GameUi, Host, Scene } from '../../../table/contract';
  import Table from '../../../table/Table.svelte';
  import Confirmation from '../../../ui/Confirmation.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Header from '../../../ui/Header.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import ExpansionCards from '../ExpansionCards.svelte';
  import { cardOf } from '../pieces';
  import type { Aids, Expansion, View } from '../types';
  import { Followed } from './followed.svelte';
  import { describeMove } from './moves';
  import Picker from './Picker.svelte';

  let { ui }: { ui: GameUi } = $props();

  const CHANCE = -1;

  const followed = new Followed();
  const form = $state({ players: 2, seat: 0, expansions: [] as Expansion[] });
  let dialog = $state<'hidden' | 'restart'>();
  let failure = $state.raw<unknown>();

  onMount(() => void followed.reload().catch((error) => (failure = error)));

  const change = (work: () => Promise<boolean>) =>
    attempt(async () => {
      if (!(await work())) showToast(t('companion-other-tab'), true);
      dialog = undefined;
      noteNewButtons();
    });
  const enter = (move: string) => change(() => followed.play([move]));
  const undo = () => change(() => followed.undo());
  const review = () =>
    attempt(async () =>
      go(`replay/${await upload({ record: followed.record })}#review=${entries!.seat}`),
    );

  const { entries, answer } = $derived(followed);
  const scene = $derived(followed.scene as Scene<View, Aids> | undefined);
  const mover = $derived(answer?.to_move ?? null);
  const legal = $derived(answer?.legal_moves ?? []);
  const names = $derived(
    Array.from({ length: entries?.players ?? 0 }, (_, seat) =>
      seat === entries!.seat ? t('companion-self') : t('seat-player', { letter: seatLetter(seat) }),
    ),
  );
  const hiddenBuys = $derived(
    legal.filter(
      (move) => move.startsWith('buy') && !(move.split(' ')[1] in scene!.aids.prices[mover!]),
    ),
  );
  const question = $derived.by(() => {
    if (mover !== CHANCE) return '';
    if (legal[0].includes('noble'))
      return t('companion-noble', { number: scene!.view.nobles.length + 1 });
    if (legal[0].includes('city'))
      return t('companion-city', { number: scene!.view.cities!.length + 1 });
    const card = cardOf(Number(legal[0].split(' ')[1]));
    const { phase, market, orient } = scene!.view;
    if (phase === 'draw') return t('companion-drawn');
    const { level } = card;
    const isOrient = 'kind' in card;
    const number = (isOrient ? orient! : market)[level - 1].indexOf(null) + 1;
    return t(isOrient ? 'companion-orient' : 'companion-card', { level, number });
  });

  const host: Host = $derived({
    title:
      mover === null
        ? t('game-over')
        : mover === CHANCE
          ? t('companion')
          : t('turn-of', { name: names[mover] }),
    names,
    anchor: entries?.seat ?? 0,
    legalMoves: mover === CHANCE ? [] : legal,
    isBusy: followed.isBusy,
    advised: answer?.advice ? [answer.advice.move] : [],
    note: answer?.advice || hiddenBuys.length ? note : undefined,
    controls: mover === null ? ended : undefined,
    play: (moves, continues) => change(() => followed.play(moves, continues)),
    takeBack: undo,
  });
</script>

<svelte:head><title>{t('companion')}</title></svelte:head>
<svelte:window
  onstorage={(event) => event.key === 'regalia.companion' && attempt(() => followed.reload())}
/>

{#snippet note()}
  {#if answer!.advice}<p data-advice={answer!.advice.move}>
      {adviceText(answer!.advice, { describeMove }, scene!, names)}
    </p>
  {:else}<button class="button" onclick={() => (dialog = 'hidden')}>
      {t('companion-hidden')}
    </button>{/if}
{/snippet}

{#snippet ended()}<button class="button primary" onclick={review}>{t('review')}</button>{/snippet}

{#if entries && scene}
  <Table game="splendor" {ui} {scene} {host} version={entries.moves.length}>
    {#snippet tools()}
      {#if mover === entries.seat}
        <IconButton
          icon="hint"
          label={t('hint')}
          key="H"
          onclick={() => attempt(() => followed.reload(true))}
        />
      {/if}
      <IconButton
        icon="undo"
        label={t('undo')}
        key="U"
        disabled={!entries.moves.length}
        onclick={undo}
      />
    {/snippet}
    {#snippet menu(close)}
      <button class="button" onclick={review}>{t('review')}</button>
      <button class="button danger" onclick={() => (close(), (dialog = 'restart'))}>
        {t('companion-restart')}
      </button>
    {/snippet}
    {#if question}
      <section class="dealing panel stack" aria-labelledby="dealing">
        <h2 id="dealing" aria-live="polite">{question}</h2>
        <Picker moves={legal} choose={enter} />
      </section>
    {/if}
    {#if dialog === 'hidden'}
      <Dialog title={t('companion-hidden')} onclose={() => (dialog = undefined)}>
        <Picker moves={hiddenBuys} choose={enter} />
      </Dialog>
    {:else if dialog === 'restart'}
      <Confirmation
        action={t('companion-restart')}
        warning={t('companion-restart-about')}
        isGrave
        onconfirm={() => followed.forget()}
        onclose={() => (dialog = undefined)}
      />
    {/if}
  </Table>
{:else}
  <Header />
  <main class="page stack splendor">
    <h1>{t('companion')}</h1>
    {#if entries}
      {#if failure}
        <p>{t('companion-kept')}</p>
        <Failure error={failure} />
      {/if}
    {:else}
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
        <ExpansionCards bind:chosen={form.expansions} />
        <button
          class="button primary"
          onclick={() => change(() => followed.start($state.snapshot(form)))}
        >
          {t('start')}
        </button>
      </section>
    {/if}
  </main>
{/if}

<style>
  .dealing {
    position: absolute;
    inset: auto 0 0;
    z-index: 10;
    gap: 0.5rem;
    max-width: 42rem;
    height: min(100%, 19.5rem);
    margin: 0 auto;
    padding: 0.6rem;
    overflow-y: auto;
    box-shadow: 0 0 40px #000c;
  }
  h2 {
    font: inherit;
    font-size: 1rem;
    font-weight: 600;
  }
</style>
