<!-- Follows a game of Splendor at a real table. -->
<script lang="ts">
  import { n, t } from '../../../lib/i18n.svelte';
  import { go } from '../../../lib/router.svelte';
  import { attempt } from '../../../lib/toasts.svelte';
  import { UnsentForm } from '../../../lib/unsent.svelte';
  import CompanionTable, { type Entering } from '../../../study/companion/CompanionTable.svelte';
  import { UNSEEN } from '../../../study/companion/entries';
  import { Followed } from '../../../study/companion/followed.svelte';
  import SeatChoice from '../../../study/companion/SeatChoice.svelte';
  import { upload } from '../../../study/starting';
  import { CHANCE } from '../../../study/types';
  import type { GameUi, Scene, StudyUi } from '../../../table/contract';
  import Dialog from '../../../ui/Dialog.svelte';
  import ExpansionCards from '../ExpansionCards.svelte';
  import { cardOf } from '../pieces';
  import type { Aids, Expansion, View } from '../types';
  import { FOLLOWING } from './following';
  import Picker from './Picker.svelte';

  let { ui, study }: { ui: GameUi; study: StudyUi } = $props();

  const followed = new Followed(FOLLOWING);
  const form = new UnsentForm('companion.splendor', {
    players: 2,
    seat: 0,
    expansions: [] as Expansion[],
  });
  let isBuyingHidden = $state(false);

  const scene = $derived(followed.scene as Scene<View, Aids> | undefined);
  const mover = $derived(followed.answer?.to_move ?? null);
  const legal = $derived(followed.answer?.legal_moves ?? []);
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

  function complete(gesture: string[]): string[] {
    const isBlind = /^reserve (deck|orient)/.test(gesture[0]);
    return isBlind && mover !== followed.entries!.seat ? [...gesture, UNSEEN] : gesture;
  }

  const review = () =>
    attempt(async () => {
      const { id } = await followed.byTheBook((record) => upload({ record }));
      go(`replay/${id}#review=${followed.entries!.seat}`);
    });
</script>

{#snippet hidden()}
  <button class="button" onclick={() => (isBuyingHidden = true)}>{t('companion-hidden')}</button>
{/snippet}

<CompanionTable
  {followed}
  {ui}
  {study}
  {question}
  offer={hiddenBuys.length ? hidden : undefined}
  {complete}
  {review}
>
  {#snippet setup(start)}
    <label class="field">
      {t('players')}
      <select bind:value={form.fields.players}>
        {#each [2, 3, 4] as count (count)}<option value={count}>{n(count)}</option>{/each}
      </select>
    </label>
    <SeatChoice players={form.fields.players} bind:seat={form.fields.seat} />
    <ExpansionCards bind:chosen={form.fields.expansions} />
    <button class="button primary" onclick={() => start($state.snapshot(form.fields))}>
      {t('start')}
    </button>
  {/snippet}
  {#snippet answers({ enter })}<Picker moves={legal} choose={(move) => enter([move])} />{/snippet}
  {#snippet children({ enter }: Entering)}
    {#if isBuyingHidden}
      <Dialog title={t('companion-hidden')} onclose={() => (isBuyingHidden = false)}>
        <Picker moves={hiddenBuys} choose={(move) => (enter([move]), (isBuyingHidden = false))} />
      </Dialog>
    {/if}
  {/snippet}
</CompanionTable>
