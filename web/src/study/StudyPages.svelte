<!-- Chooses a page for study by its address. -->
<script lang="ts">
  import { isGame } from '../games';
  import BoardPage from './board/BoardPage.svelte';
  import StudyList from './board/StudyList.svelte';
  import GamePage from './GamePage.svelte';
  import PracticePage from './practice/PracticePage.svelte';
  import ProgressPage from './practice/ProgressPage.svelte';
  import ReplayPage from './replay/ReplayPage.svelte';
  import RulesPage from './RulesPage.svelte';
  import StrategyPage from './strategy/StrategyPage.svelte';

  let { section, name, item }: { section: string; name: string; item?: string } = $props();
</script>

{#if section === 'replay'}
  <ReplayPage id={name} />
{:else if section === 'board' && !isGame(name)}
  <BoardPage id={name} />
{:else if section === 'studies'}
  <StudyList />
{:else if section === 'practice'}
  <PracticePage only={name} />
{:else if section === 'progress'}
  <ProgressPage />
{:else if section === 'strategy'}
  <StrategyPage game={name} {item} />
{:else if section === 'learn'}
  <RulesPage game={name} />
{:else}
  <GamePage {section} game={name} {item} />
{/if}
