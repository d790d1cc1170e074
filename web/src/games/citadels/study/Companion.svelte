<!-- Follows a game of Citadels at a real table, from what one seat sees there. -->
<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import type { Options } from '../../../lib/types';
  import { UnsentForm } from '../../../lib/unsent.svelte';
  import CompanionTable, { type Entering } from '../../../study/companion/CompanionTable.svelte';
  import { Followed } from '../../../study/companion/followed.svelte';
  import SeatChoice from '../../../study/companion/SeatChoice.svelte';
  import TableChoice from '../../../study/TableChoice.svelte';
  import type { GameUi, StudyUi } from '../../../table/contract';
  import type { View } from '../types';
  import Answers from './Answers.svelte';
  import { completions } from './completion';
  import OwnReview from './OwnReview.svelte';
  import RivalsMove from './RivalsMove.svelte';

  let { ui, study }: { ui: GameUi; study: StudyUi } = $props();

  const followed = new Followed({
    game: 'citadels',
    key: 'companion-citadels',
    optionsOf: ({ options = {} }) => options,
    isObserved: true,
    kindOf: (move) =>
      /^(deal|call|pack|characters|drawn|crowned|gold|score|hand) /.exec(move)?.[0] ?? 'move',
    completions,
    examples: [
      'deal temple',
      'pack king, thief, bishop',
      'pick king',
      'Dana: thief, gather coins, rob king',
      'Omid: warlord, gather cards, destroy Dana temple',
    ],
  });
  const form = new UnsentForm('companion.citadels', {
    players: 4,
    seat: 0,
    options: {} as Options,
  });
  let fault = $state('');
  let isReviewing = $state(false);

  const view = $derived(followed.scene?.view as View);
  const asked = $derived(followed.answer?.question);
  const question = $derived.by(() => {
    if (!asked || asked.kind === 'move') return '';
    if (asked.kind === 'deal' && view.agenda[0].step.startsWith('draw'))
      return t('companion-drawn');
    const step = asked.options[0].startsWith('deal up') ? 'up' : asked.kind;
    return t(`ci-ask-${step}`, { count: asked.count, name: followed.names[asked.seat ?? 0] });
  });
</script>

{#snippet rivalsMove(entering: Entering)}
  <RivalsMove options={asked!.options} {view} {...entering} />
{/snippet}

<CompanionTable
  {followed}
  {ui}
  {study}
  {question}
  choices={asked?.kind === 'move' ? rivalsMove : undefined}
  review={() => (isReviewing = true)}
>
  {#snippet setup(start)}
    <p class="soft">{t('ci-companion-about')}</p>
    <TableChoice
      game="citadels"
      {ui}
      bind:players={form.fields.players}
      bind:options={form.fields.options}
      bind:fault
    />
    <SeatChoice players={form.fields.players} bind:seat={form.fields.seat} />
    <button
      class="button primary"
      disabled={Boolean(fault)}
      onclick={() => start($state.snapshot(form.fields))}
    >
      {t('start')}
    </button>
  {/snippet}
  {#snippet answers(entering)}
    {#key asked}<Answers question={asked!} {view} {...entering} />{/key}
  {/snippet}
  {#snippet children({ names }: Entering)}
    {#if isReviewing}
      <OwnReview
        record={followed.record}
        seat={view.seat!}
        {study}
        {names}
        onclose={() => (isReviewing = false)}
      />
    {/if}
  {/snippet}
</CompanionTable>
