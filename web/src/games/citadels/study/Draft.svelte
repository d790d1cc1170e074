<!-- The draft trainer: make a pick, and then see the bot's. -->
<script lang="ts">
  import { asVisitor } from '../../../lib/guest';
  import { n, t } from '../../../lib/i18n.svelte';
  import type { DraftExercise } from '../../../lib/openapi';
  import { go, linkParts } from '../../../lib/router.svelte';
  import { Slot } from '../../../lib/store';
  import { attempt } from '../../../lib/toasts.svelte';
  import { patience } from '../../../study/asking';
  import { sceneAfter } from '../../../study/frames';
  import { upload } from '../../../study/starting';
  import Waiting from '../../../study/Waiting.svelte';
  import { namesAround, percent } from '../../../study/words';
  import type { GameUi, Host, StudyUi } from '../../../table/contract';
  import Table from '../../../table/Table.svelte';
  import { catalog } from '../pieces';
  import type { View } from '../types';
  import DraftVerdict from './DraftVerdict.svelte';

  let { ui, study }: { ui: GameUi; study: StudyUi } = $props();

  const SIZES = [2, 3, 4, 5, 6, 7, 8];
  // A pick that loses less than this is as good as the best.
  const CLOSE = 0.02;
  const USUAL = { players: 4, edition: 'classic', preset: 'first-game' };
  const lastTerms = new Slot<typeof USUAL>('draft');

  const asked = Object.fromEntries(linkParts());
  const linked = { ...asked, players: Number(asked.players) } as typeof USUAL;
  const terms = $state(asked.seed ? linked : (lastTerms.read() ?? USUAL));
  let exercise = $state.raw<DraftExercise>();
  let picked = $state<string>();
  let isBusy = $state(false);
  let dialog = $state<'panel' | 'menu'>();

  async function deal(seed = Math.floor(Math.random() * 2 ** 31)) {
    const { players, edition, preset } = terms;
    const body = { players, edition, preset, seed };
    isBusy = true;
    try {
      exercise = await asVisitor.post('/api/draft', { body, patience });
      [picked, dialog] = [undefined, undefined];
      lastTerms.write({ players, edition, preset });
      const link = Object.entries(body).map((pair) => pair.join('='));
      history.replaceState(null, '', `draft/citadels#${link.join('&')}`);
    } finally {
      isBusy = false;
    }
  }

  const first = deal(asked.seed ? Number(asked.seed) : undefined);
  const next = () => attempt(() => deal());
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
    isBusy,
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
  <button class="button primary" data-next disabled={isBusy} onclick={next}>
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

<Waiting on={first}>
  <Table
    game="citadels"
    {ui}
    scene={sceneAfter(undefined, exercise!)}
    {host}
    version={exercise!.events.length}
    panel={{ title: t('draft-trainer'), icon: 'review', content: verdict, isWide: true }}
    bind:dialog
  >
    {#snippet menu()}
      <label class="field">
        {t('players')}
        <select bind:value={terms.players}>
          {#each SIZES as size (size)}<option value={size}>{n(size)}</option>{/each}
        </select>
      </label>
      <label class="field">
        {t('ci-option-edition')}
        <select bind:value={terms.edition} onchange={() => (terms.preset = USUAL.preset)}>
          {#each Object.keys(catalog.editions) as name (name)}
            <option value={name}>{t(`ci-edition-${name}`)}</option>
          {/each}
        </select>
      </label>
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
</Waiting>
