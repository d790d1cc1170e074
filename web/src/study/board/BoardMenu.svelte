<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import type { StudyUi } from '../../table/contract';
  import { editPosition } from '../editor/editing';
  import { saveFile } from '../starting';
  import type { BoardDialog } from './BoardDialogs.svelte';
  import { NEW } from './drafts';
  import type { Keeper } from './keeper.svelte';
  import type { Navigator } from './navigator.svelte';

  interface Props {
    keeper: Keeper;
    navigator: Navigator;
    game: string;
    study: StudyUi;
    names: string[];
    /** Of the line that is shown. */
    record: string;
    title: string;
    anchor: number;
    open: (dialog: BoardDialog) => void;
  }
  let {
    keeper,
    navigator,
    game,
    study,
    names,
    record,
    title = $bindable(),
    anchor = $bindable(),
    open,
  }: Props = $props();

  const MAX_TITLE = 100;
  const { position, to_move } = $derived(navigator.shown!.answer);
  const setDraws = (isOn: boolean) => Object.assign(navigator, { drawsDeals: isOn });

  const save = () => attempt(() => keeper.save().then(() => showToast(t('saved'))));
  const share = () =>
    attempt(async () => {
      if (keeper.isChanged) await keeper.save();
      open('link');
    });
</script>

<div class="row">
  <input
    class="grow"
    dir="auto"
    maxlength={MAX_TITLE}
    placeholder={t('board-name')}
    aria-label={t('board-name')}
    value={title}
    oninput={(event) => ((title = event.currentTarget.value), keeper.noteChange())}
  />
  {#if keeper.version === null}
    <button class="button primary" onclick={save}>{t('board-save')}</button>
  {/if}
</div>
<p class="soft" data-kept={keeper.version !== null && !keeper.isChanged}>
  {t(keeper.version === null ? 'board-unsaved' : keeper.isChanged ? 'board-saving' : 'board-saved')}
  <a href="studies">{t('studies')}</a>
</p>
<label class="field">
  {t('board-draws-deals')}
  <input
    type="checkbox"
    checked={navigator.drawsDeals}
    onchange={(event) => setDraws(event.currentTarget.checked)}
  />
</label>
<label class="field">
  {t('board-shows-all')}
  <input
    type="checkbox"
    checked={navigator.showsAll}
    onchange={({ currentTarget: { checked } }) => attempt(() => navigator.show(checked))}
  />
</label>
<label class="field">
  {t('board-nearest')}
  <select bind:value={anchor}>
    {#each names as name, seat (seat)}<option value={seat}>{name}</option>{/each}
  </select>
</label>
<div class="actions">
  <button class="button" onclick={share}>{t('board-share')}</button>
  <button class="button" onclick={() => editPosition(game, study.editable(position))}>
    {t('editor-open')}
  </button>
  {#if to_move !== null}
    <button class="button" onclick={() => open('play-on')}>{t('replay-play-on')}</button>
  {/if}
  <button class="button" onclick={() => attempt(() => keeper.download())}>
    {t('board-download')}
  </button>
  <button class="button" onclick={() => saveFile('regalia-record.txt', record)}>
    {t('board-download-line')}
  </button>
  {#if keeper.isChanged && keeper.version === null && !keeper.id.startsWith(NEW)}
    <button class="button danger" onclick={() => open('discard')}>{t('board-discard')}</button>
  {/if}
</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
