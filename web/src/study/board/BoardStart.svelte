<!-- The ways to a new analysis board. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { attempt } from '../../lib/toasts.svelte';
  import type { GameUi, StudyUi } from '../../table/contract';
  import { dealtPosition, editPosition } from '../editor/editing';
  import { openFile } from '../starting';
  import TableChoice from '../TableChoice.svelte';
  import { openNewBoard } from './drafts';

  let { game, ui, study }: { game: string; ui: GameUi; study: StudyUi } = $props();

  const form = $state({ players: 2, options: {} });
  let fault = $state('');
  let file: HTMLInputElement;
  const table = $derived({ game, ...form });

  const edit = () =>
    attempt(async () => editPosition(game, study.editable(await dealtPosition(table))));

  function onchange() {
    const [chosen] = file.files!;
    file.value = '';
    if (chosen) void attempt(() => openFile(chosen, 'board'));
  }
</script>

<section class="panel stack">
  <p>{t('board-about')}</p>
  <TableChoice {game} {ui} bind:players={form.players} bind:options={form.options} bind:fault />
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
  <button class="button" onclick={() => file.click()}>{t('board-start-file')}</button>
  <input bind:this={file} type="file" hidden {onchange} />
  <a class="button" href="studies">{t('studies')}</a>
</div>
