<!-- A game's position editor. The engine says what is impossible. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { saveFile } from '../../lib/download';
  import { t } from '../../lib/i18n.svelte';
  import { attempt, explain } from '../../lib/toasts.svelte';
  import type { Options, Refusal } from '../../lib/types';
  import type { GameUi, StudyUi } from '../../table/contract';
  import Failure from '../../ui/Failure.svelte';
  import { openNewBoard } from '../board/drafts';
  import PlayOnDialog from '../PlayOnDialog.svelte';
  import { upload } from '../starting';
  import { namesOf } from '../words';
  import {
    dealtPosition,
    earlierPositions,
    editedPositions,
    firstScene,
    replacePosition,
    restoreEarlier,
  } from './editing';

  let { game, ui, study }: { game: string; ui: GameUi; study: StudyUi } = $props();

  type Position = { players: unknown[]; options: Options; to_move?: number };

  const RETRY_MS = 3000;

  let position = $state<Position>();
  let failure = $state.raw<unknown>();
  /** The last position that the engine was asked about, and what came of that. */
  let checked = $state.raw<{ text: string; view?: unknown; refusal?: Refusal }>();
  let isPlayingOn = $state(false);

  const text = $derived(JSON.stringify(position));
  const names = $derived(namesOf(position?.players.map(() => null) ?? []));
  const isSound = $derived(checked?.text === text && !checked?.refusal);
  const hasEarlier = $derived(Boolean(earlierPositions.at(game).current?.length));

  onMount(async () => {
    try {
      const slot = editedPositions.at(game);
      if (!slot.read()) replacePosition(game, study.editable(await dealtPosition({ game })));
      position = slot.read() as Position;
    } catch (error) {
      failure = error;
    }
  });

  $effect(() => {
    const asked = text;
    if (!asked) return;
    editedPositions.at(game).write(JSON.parse(asked));
    let isStale = false;
    async function check() {
      if (isStale) return;
      const verdict = await firstScene({ position: asked }).then(
        ({ view, aids }) => ({ view, refusal: (aids as { impossible?: Refusal }).impossible }),
        (refusal: Refusal) => ({ refusal }),
      );
      if (isStale) return;
      checked = { text: asked, ...verdict };
      // Only the engine's own refusal is about the position. Any other may pass.
      if (verdict.refusal && verdict.refusal.code !== 'bad-value') setTimeout(check, RETRY_MS);
    }
    void check();
    return () => (isStale = true);
  });

  const returnToEarlier = () => (position = restoreEarlier(game) as Position);

  /**
   * The refusal in words, with the player whom it is about. The faulty field's path can tell which
   * player that is.
   */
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
    {#each ui.describeOptions(position.options).slice(0, 1) as option (option)}{option} ·{/each}
    <a href="board/{game}">{t('editor-restart')}</a>
  </p>
  {#if hasEarlier}
    <div><button class="button" onclick={returnToEarlier}>{t('editor-earlier')}</button></div>
  {/if}
  <study.Editor bind:position {names} view={checked?.view} />
  <section class="panel stack verdict">
    <p
      class={checked?.refusal ? 'bad' : isSound ? 'good' : 'soft'}
      role="status"
      data-sound={isSound}
    >
      {checked?.refusal
        ? faultText(checked.refusal)
        : t(isSound ? 'editor-sound' : 'editor-checking')}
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
{:else if failure}<Failure error={failure} />{/if}

<style>
  .verdict {
    position: sticky;
    bottom: calc(var(--foot) + 0.3rem);
    z-index: 5;
    gap: 0.4rem;
    padding: 0.5rem 0.7rem;
  }
  .verdict .button {
    flex: 1;
    padding-inline: 0.3rem;
  }
</style>
