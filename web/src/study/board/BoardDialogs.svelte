<script lang="ts" module>
  export type BoardDialog = 'link' | 'score' | 'play-on' | 'discard';
</script>

<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { go } from '../../lib/router.svelte';
  import type { GameUi } from '../../table/contract';
  import ScoreSheet from '../../table/ScoreSheet.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import PlayOnDialog from '../PlayOnDialog.svelte';
  import { upload } from '../starting';
  import { dropDraft } from './drafts';
  import type { Keeper } from './keeper.svelte';
  import type { Navigator } from './navigator.svelte';
  import { recordOf } from './tree.svelte';

  interface Props {
    shows?: BoardDialog;
    keeper: Keeper;
    shown: NonNullable<Navigator['shown']>;
    game: string;
    start: string;
    path: string;
    ui: GameUi;
    names: string[];
  }
  let { shows = $bindable(), keeper, shown, game, start, path, ui, names }: Props = $props();

  const onclose = () => (shows = undefined);

  async function origin() {
    const { id } = await upload({ record: recordOf(start, shown.node) });
    return { study: id, frame: shown.node.frame };
  }

  function discard() {
    dropDraft(keeper.id);
    go(`board/${keeper.id}`);
  }
</script>

{#if shows === 'link'}
  <Dialog title={t('board-share')} {onclose}><ShareLink {path} label={t('board-share')} /></Dialog>
{:else if shows === 'score'}
  <Dialog title={t('game-over')} {onclose}>
    <ScoreSheet {ui} scene={shown.scene} {names} places={shown.answer.places} />
  </Dialog>
{:else if shows === 'play-on'}
  <PlayOnDialog {game} {names} seat={Math.max(0, shown.answer.to_move!)} {origin} {onclose} />
{:else if shows === 'discard'}
  <Confirmation
    action={t('board-discard')}
    warning={t('board-discard-about')}
    isGrave
    onconfirm={discard}
    {onclose}
  />
{/if}
