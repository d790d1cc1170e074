<!-- Every way to learn and study, one game at a time. -->
<script lang="ts">
  import { hasCompanion, hasDraft, hasGuide, hasStudy, offeredGames } from '../games';
  import { t } from '../lib/i18n.svelte';
  import { Slot } from '../lib/store';
  import { attempt } from '../lib/toasts.svelte';
  import { playFirstGame } from '../live/first-game';
  import { openFile } from '../study/starting';
  import Failure from '../ui/Failure.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import GameTabs from '../ui/GameTabs.svelte';
  import Hero from './Hero.svelte';
  import Tile from './Tile.svelte';

  const chosen = new Slot<string>('learning');
  const words = (id: string) => ({ title: t(id), about: t(`${id}-tile`) });

  let PasteDialog = $state.raw<typeof import('../study/PasteDialog.svelte').default>();
  const paste = () =>
    attempt(async () => (PasteDialog = (await import('../study/PasteDialog.svelte')).default));
</script>

<svelte:head><title>{t('tab-learn')}</title></svelte:head>

{#await offeredGames() then games}
  {const info = $derived(games.find(({ name }) => name === chosen.current) ?? games[0])}
  {const { name } = $derived(info)}
  <div class={['page wide stack', name]}>
    <GameTabs {games} chosen={name} choose={(game) => chosen.write(game)} />
    <Hero
      game={name}
      bot={info.levels[0]}
      title={t('learn-game', { game: t(`game-${name}`) })}
      about={t('first-game-about')}
    >
      {#if hasGuide(name)}
        <button class="button primary" onclick={() => attempt(() => playFirstGame(info))}>
          {t('first-game')}
        </button>
      {/if}
    </Hero>
    <h2>{t('learn-basics')}</h2>
    <div class="tiles">
      <Tile icon="book" href="learn/{name}" {...words('rules')} />
      {#if hasStudy(name)}<Tile icon="play" href="lesson/{name}" {...words('short-lesson')} />{/if}
    </div>
    {#if hasStudy(name)}
      <h2>{t('learn-improve')}</h2>
      <div class="tiles">
        {#if info.puzzles}<Tile icon="target" href="puzzles/{name}" {...words('puzzles')} />{/if}
        {#if info.solo.length}<Tile icon="cup" href="solo/{name}" {...words('solo-link')} />{/if}
        {#if info.has_strategy}
          <Tile icon="hint" href="strategy/{name}" {...words('strategy')} />
        {/if}
        {#if hasDraft(name)}<Tile icon="crown" href="draft/{name}" {...words('draft-link')} />{/if}
      </div>
      <h2>{t('learn-tools')}</h2>
      <div class="tiles">
        <Tile icon="branch" href="board/{name}" {...words('analysis-board')} />
        {#if hasCompanion(name)}
          <Tile icon="people" href="companion/{name}" {...words('companion')} />
        {/if}
        <FileButton label={t('open-record')} open={openFile}>
          {#snippet button(onclick)}<Tile
              icon="file"
              {onclick}
              {...words('open-record')}
            />{/snippet}
        </FileButton>
        <Tile icon="edit" onclick={paste} {...words('paste-title')} />
      </div>
      {#if PasteDialog}<PasteDialog game={name} onclose={() => (PasteDialog = undefined)} />{/if}
    {/if}
  </div>
{:catch error}
  <Failure {error} />
{/await}
