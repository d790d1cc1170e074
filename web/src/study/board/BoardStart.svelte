<!-- The ways to a new analysis board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { attempt } from '../../lib/toasts.svelte';
  import { UnsentForm } from '../../lib/unsent.svelte';
  import type { GameUi, StudyUi } from '../../table/contract';
  import { dealtPosition, editPosition } from '../editor/editing';
  import FileButton from '../../ui/FileButton.svelte';
  import PasteDialog from '../PasteDialog.svelte';
  import { openFile } from '../starting';
  import TableChoice from '../TableChoice.svelte';
  import { openNewBoard } from './drafts';

  let { game, ui, study }: { game: string; ui: GameUi; study: StudyUi } = $props();

  const form = untrack(() => new UnsentForm(`board.${game}`, { players: 2, options: {} }));
  let fault = $state('');
  let isPasting = $state(false);
  const table = $derived({ game, ...form.fields });

  const edit = () =>
    attempt(async () => editPosition(game, study.editable(await dealtPosition(table))));
</script>

<section class="panel stack">
  <p>{t('board-about')}</p>
  <TableChoice
    {game}
    {ui}
    bind:players={form.fields.players}
    bind:options={form.fields.options}
    bind:fault
  />
  {#each [true, false] as deals (deals)}
    <button
      class={['button', { primary: deals }]}
      disabled={Boolean(fault)}
      onclick={() => attempt(() => openNewBoard(table, deals))}
    >
      {t(deals ? 'board-start-dealt' : 'board-start-empty')}
    </button>
  {/each}
  <button class="button" disabled={Boolean(fault)} onclick={edit}>{t('board-start-editor')}</button>
</section>
<div class="row wrap">
  <FileButton label={t('board-start-file')} open={(file) => openFile(file, 'board')} />
  <button class="button" onclick={() => (isPasting = true)}>{t('paste-game')}</button>
  <a class="button" href="studies">{t('studies')}</a>
</div>
{#if isPasting}<PasteDialog {game} on="board" onclose={() => (isPasting = false)} />{/if}
