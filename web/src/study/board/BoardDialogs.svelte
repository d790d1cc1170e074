<script lang="ts" module>
  export type BoardDialog = 'link' | 'score' | 'play-on' | 'discard';
</script>

<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import { go } from '../../lib/router.svelte';
  import type { GameUi, Scene } from '../../table/contract';
  import ScoreSheet from '../../table/ScoreSheet.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import PlayOnDialog from '../PlayOnDialog.svelte';
  import { upload } from '../starting';
  import type { Keeper } from './keeper.svelte';
  import type { Placed } from './navigator.svelte';

  interface Props {
    shows?: BoardDialog;
    keeper: Keeper;
    placed: Placed;
    scene: Scene;
    path: string;
    ui: GameUi;
    names: Person[];
  }
  let { shows = $bindable(), keeper, placed, scene, path, ui, names }: Props = $props();

  const onclose = () => (shows = undefined);

  async function origin() {
    const { id } = await upload({ record: keeper.study.recordAt(placed.node) });
    return { study: id, frame: placed.node.frame };
  }

  function discard() {
    keeper.discard();
    go(`board/${keeper.id}`);
  }
</script>

{#if shows === 'link'}
  <Dialog title={t('board-share')} {onclose}><ShareLink {path} label={t('board-share')} /></Dialog>
{:else if shows === 'score'}
  <Dialog title={t('game-over')} {onclose}>
    <ScoreSheet {ui} {scene} {names} places={placed.places} />
  </Dialog>
{:else if shows === 'play-on'}
  <PlayOnDialog
    game={keeper.study.game}
    {names}
    seat={Math.max(0, placed.to_move!)}
    {origin}
    {onclose}
  />
{:else if shows === 'discard'}
  <Confirmation
    action={t('board-discard')}
    warning={t('board-discard-about')}
    isGrave
    onconfirm={discard}
    {onclose}
  />
{/if}
