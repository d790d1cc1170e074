<!-- The draft trainer: make a pick, and then see the bot's. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { asVisitor } from '../../../lib/guest';
  import { t } from '../../../lib/i18n.svelte';
  import type { DraftExercise } from '../../../lib/openapi';
  import { go, linkParts, showLinkParts } from '../../../lib/router.svelte';
  import { Slot } from '../../../lib/store';
  import { attempt } from '../../../lib/toasts.svelte';
  import { patience } from '../../../study/asking';
  import PlayerCount from '../../../study/PlayerCount.svelte';
  import { Session } from '../../../study/session.svelte';
  import { upload } from '../../../study/starting';
  import Unanswered from '../../../study/Unanswered.svelte';
  import { namesAround, percent } from '../../../study/words';
  import type { GameUi, Host, StudyUi } from '../../../table/contract';
  import Table from '../../../table/Table.svelte';
  import Header from '../../../ui/Header.svelte';
  import { catalog } from '../pieces';
  import type { View } from '../types';
  import DraftVerdict from './DraftVerdict.svelte';
  import EditionChoice from './EditionChoice.svelte';

  let { ui, study }: { ui: GameUi; study: StudyUi } = $props();

  // A pick that loses less than this is as good as the best.
  const CLOSE = 0.02;
  const USUAL = { players: 4, edition: 'classic', preset: 'first-game' };
  const lastTerms = new Slot<typeof USUAL>('draft');

  const asked = Object.fromEntries(linkParts());
  const linked = { ...asked, players: Number(asked.players) } as typeof USUAL;
  const terms = $state(asked.seed ? linked : (lastTerms.read() ?? USUAL));
  let picked = $state<string>();
  let dialog = $state<'panel' | 'menu'>();

  /** A step is a deal. The address holds the one that is shown, so a reload comes back to it. */
  const session = new Session<typeof USUAL & { seed: number }, DraftExercise>({
    ask: (body) => asVisitor.post('/api/draft', { body, patience }),
    keep({ seed, ...dealt }, answer) {
      if (!answer || answer === exercise) return;
      [exercise, picked, dialog] = [answer, undefined, undefined];
      lastTerms.write(dealt);
      const parts = Object.entries({ ...dealt, seed }).map((pair) => pair.join('='));
      showLinkParts(parts.join('&'));
    },
    isSequel: () => false,
  });
  let exercise = $state.raw<DraftExercise>();

  function deal(seed = Math.floor(Math.random() * 2 ** 31)) {
    const { players, edition, preset } = terms;
    return { players, edition, preset, seed };
  }

  onMount(() => void session.open(deal(asked.seed ? Number(asked.seed) : undefined)));
  const next = () => attempt(() => session.play(deal()));
  const analyse = () =>
    attempt(async () => {
      const { record, frame, view } = exercise!;
      go(`board/${(await upload({ record })).id}#move=${frame}&seat=${view.seat}`);
    });

  const view = $derived(exercise?.view as View);
  const names = $derived(namesAround(view.seat!, view.players.length));
  const choice = $derived(exercise?.choices.find(({ move }) => move === picked));

  const host: Host = $derived({
    title: t('draft-trainer'),
    names,
    anchor: view.seat!,
    legalMoves: exercise!.legal_moves,
    isBusy: session.isBusy,
    advised: choice && [exercise!.choices[0].move],
    rated: choice && exercise!.choices,
    controls: choice && controls,
    play: ([move]) => ([picked, dialog] = [move, 'panel']),
  });
</script>

<svelte:head><title>{t('draft-trainer')}</title></svelte:head>

{#snippet outcome()}
  {const [best] = $derived(exercise!.choices)}
  {const loss = $derived(best.chance - choice!.chance)}
  <p class="grow" role="status" data-picked={picked}>
    <strong class={loss < CLOSE ? 'good' : 'bad'}>
      {loss < CLOSE ? t('draft-good') : t('draft-loses', { loss: percent(loss) })}
    </strong>
    {loss < CLOSE ? '' : t('review-better', { move: study.describeMove(best.move, names) })}
  </p>
{/snippet}

{#snippet nextButton()}
  <button class="button primary" data-next disabled={session.isBusy} onclick={next}>
    {t('draft-next')}
  </button>
{/snippet}

{#snippet controls()}{@render outcome()}{@render nextButton()}{/snippet}

{#snippet verdict()}
  {#if choice}
    <div class="stack">
      {@render outcome()}
      <DraftVerdict exercise={exercise!} {choice} {view} {names} />
      <div class="row wrap">
        {@render nextButton()}
        <button class="button" onclick={analyse}>{t('replay-analyse')}</button>
      </div>
    </div>
  {:else}<p>{t('draft-about')}</p>{/if}
{/snippet}

{#if session.shown}
  <Table
    game="citadels"
    {ui}
    scene={session.shown.scene}
    {host}
    version={exercise!.events.length}
    panel={{ title: t('draft-trainer'), icon: 'review', content: verdict, isWide: true }}
    bind:dialog
  >
    {#snippet menu()}
      <PlayerCount game="citadels" bind:players={terms.players} />
      <EditionChoice
        bind:edition={
          () => terms.edition, (edition) => Object.assign(terms, { edition, preset: USUAL.preset })
        }
      />
      <label class="field">
        {t('ci-option-preset')}
        <select bind:value={terms.preset}>
          {#each catalog.editions[terms.edition].presets as name (name)}
            <option value={name}>{t(`ci-preset-${name}`)}</option>
          {/each}
        </select>
      </label>
      {@render nextButton()}
    {/snippet}
  </Table>
{:else}
  <Header />
  {#if !session.failure}<main><p class="page soft" role="status">{t('opening')}</p></main>{/if}
{/if}
<Unanswered {session} />
