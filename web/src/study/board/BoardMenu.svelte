<script lang="ts">
  import { saveFile } from '../../lib/download';
  import { asVisitor } from '../../lib/guest';
  import { isOnDevice } from '../../lib/base';
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import type { StudyUi } from '../../table/contract';
  import { patience } from '../asking';
  import { editPosition } from '../editor/editing';
  import { downloadRecord } from '../starting';
  import type { BoardDialog } from './BoardDialogs.svelte';
  import { NEW } from './drafts';
  import type { Keeper } from './keeper.svelte';
  import type { Navigator } from './navigator.svelte';
  import SaveFailure from './SaveFailure.svelte';

  interface Props {
    keeper: Keeper;
    navigator: Navigator;
    study: StudyUi;
    names: Person[];
    anchor: number;
    open: (dialog: BoardDialog) => void;
  }
  let { keeper, navigator, study, names, anchor = $bindable(), open }: Props = $props();

  const MAX_TITLE = 100;
  const { position, to_move, node } = $derived(navigator.session.shown!.answer);
  const setDraws = (isOn: boolean) => Object.assign(navigator, { drawsDeals: isOn });

  const save = () => attempt(() => keeper.keep().then(() => showToast(t('saved'))));
  const share = () =>
    attempt(async () => {
      if (keeper.isChanged) await keeper.keep();
      open('link');
    });
  const download = () =>
    attempt(async () => {
      const body = { tree: keeper.study.tree() };
      saveFile('regalia-study.txt', await asVisitor.post('/api/boards/file', { body, patience }));
    });

  function rename(title: string) {
    Object.assign(keeper.study, { title });
    keeper.noteChange();
  }
  const status = $derived(
    keeper.version === null ? 'board-unsaved' : keeper.isChanged ? 'board-saving' : 'board-saved',
  );
</script>

<div class="row">
  <input
    class="grow"
    dir="auto"
    maxlength={MAX_TITLE}
    placeholder={t('board-name')}
    aria-label={t('board-name')}
    value={keeper.study.title}
    oninput={(event) => rename(event.currentTarget.value)}
  />
  {#if keeper.version === null}
    <button class="button primary" onclick={save}>{t('board-save')}</button>
  {:else if keeper.failure}
    <button class="button" onclick={save}>{t('try-again')}</button>
  {/if}
</div>
{#if keeper.failure}<SaveFailure failure={keeper.failure} />{/if}
<p class="soft" data-kept={keeper.version !== null && !keeper.isChanged}>
  {keeper.failure ? '' : t(status)}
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
  {#if !isOnDevice}<button class="button" onclick={share}>{t('board-share')}</button>{/if}
  <button class="button" onclick={() => editPosition(keeper.study.game, study.editable(position))}>
    {t('editor-open')}
  </button>
  {#if to_move !== null}
    <button class="button" onclick={() => open('play-on')}>{t('replay-play-on')}</button>
  {/if}
  <button class="button" onclick={download}>
    {t('board-download')}
  </button>
  <button class="button" onclick={() => attempt(() => downloadRecord(keeper.study.recordAt(node)))}>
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
