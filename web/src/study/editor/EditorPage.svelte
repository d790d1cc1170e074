<!-- A game's position editor. The engine says what is impossible. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { attempt, explain } from '../../lib/toasts.svelte';
  import type { Options, Refusal } from '../../lib/types';
  import type { GameUi, StudyUi } from '../../table/contract';
  import { openNewBoard, startTree } from '../board/drafts';
  import PlayOnDialog from '../PlayOnDialog.svelte';
  import { saveFile, upload } from '../starting';
  import { namesOf } from '../words';
  import { dealtPosition, keepPosition, keptPosition } from './editing';

  let { game, ui, study }: { game: string; ui: GameUi; study: StudyUi } = $props();

  type Position = { players: unknown[]; options: Options; to_move?: number };

  let position = $state<Position>();
  /** The last position that the engine has answered about. */
  let checked = $state.raw<{ text: string; refusal?: Refusal }>();
  let isPlayingOn = $state(false);

  const text = $derived(JSON.stringify(position));
  const names = $derived(namesOf(position?.players.map(() => null) ?? []));
  const isSound = $derived(checked?.text === text && !checked?.refusal);

  onMount(() =>
    attempt(async () => {
      position = (keptPosition(game) ?? study.editable(await dealtPosition({ game }))) as Position;
    }),
  );

  $effect(() => {
    const asked = text;
    if (!asked) return;
    keepPosition(game, JSON.parse(asked));
    const note = (refusal?: Refusal) => asked === text && (checked = { text: asked, refusal });
    startTree({ position: asked }).then(() => note(), note);
  });

  /** The path of the field at fault tells whose it is. */
  function faultText(refusal: Refusal): string {
    const { field, why, seat: named } = refusal.details ?? {};
    const seat = named ?? /players\[(\d)\]/.exec(String(field))?.[1];
    const reason =
      refusal.code === 'bad-value' && !why ? refusal.message! : explain(study.wordRefusal(refusal));
    return seat === undefined
      ? reason
      : t('editor-fault-of', { name: names[Number(seat)], reason });
  }

  const origin = async () => ({ study: (await upload({ record: text })).id, frame: 0 });
</script>

{#if position}
  <p class="soft">
    {ui.describeOptions(position.options)[0]} ·
    <a href="board/{game}">{t('editor-restart')}</a>
  </p>
  <study.Editor bind:position {names} />
  <section class="panel stack verdict">
    <p class={checked?.refusal ? 'bad' : 'good'} role="status" data-sound={isSound}>
      {checked?.refusal ? faultText(checked.refusal) : t('editor-sound')}
    </p>
    <div class="row">
      <button
        class="button primary"
        disabled={!isSound}
        onclick={() => attempt(() => openNewBoard({ position: text }, true))}
      >
        {t('editor-analyse')}
      </button>
      <button class="button" disabled={!isSound} onclick={() => (isPlayingOn = true)}>
        {t('editor-play')}
      </button>
      <button
        class="button"
        disabled={!isSound}
        onclick={() => saveFile('regalia-position.json', JSON.stringify(position, null, 1))}
      >
        {t('editor-download')}
      </button>
    </div>
  </section>
  {#if isPlayingOn}
    <PlayOnDialog
      {game}
      {names}
      seat={position.to_move ?? 0}
      {origin}
      onclose={() => (isPlayingOn = false)}
    />
  {/if}
{/if}

<style>
  .verdict {
    position: sticky;
    bottom: 0.3rem;
    z-index: 5;
    gap: 0.4rem;
    padding: 0.5rem 0.7rem;
  }
  .verdict .button {
    flex: 1;
    padding-inline: 0.3rem;
  }
</style>
