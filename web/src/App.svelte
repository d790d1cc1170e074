<script lang="ts">
  import { renewNotices } from './lib/alerts';
  import { ApiError, serverInfo } from './lib/api';
  import { hasEngine, isOnDevice } from './lib/base';
  import { door } from './lib/door.svelte';
  import { currentGuest } from './lib/guest';
  import { loadMessages } from './lib/i18n.svelte';
  import { kindOf, linkPart, route } from './lib/router.svelte';
  import { standingSeek } from './lib/seek';
  import Home from './pages/Home.svelte';
  import DeviceNotices from './ui/DeviceNotices.svelte';
  import Failure from './ui/Failure.svelte';
  import Header from './ui/Header.svelte';
  import Toast from './ui/Toast.svelte';

  const kind = $derived(kindOf(route.path));
  const [section, name, item] = $derived(route.path.split('/'));

  const token = $derived(currentGuest()?.token);

  const withMessages = async <Module,>(area: string, loading: Promise<Module>) =>
    (await Promise.all([loading, loadMessages(area)]))[0];

  // A page that asks the server nothing must still find out that it is private.
  serverInfo().catch(() => {});
  $effect(() => void (route.path, renewNotices()));
</script>

{#snippet failure(error: unknown)}
  <Header />
  <main><Failure {error} /></main>
{/snippet}

{#key route.visit}
  {#if door.isShut || linkPart('club') !== null}
    {#await withMessages('club', import('./club/Door.svelte')) then { default: Door }}
      <Header />
      <main><Door /></main>
    {:catch error}{@render failure(error)}{/await}
  {:else if kind === 'table'}
    {#await import('./pages/TablePage.svelte') then { default: Page }}
      <Page id={name} />
    {:catch error}{@render failure(error)}{/await}
  {:else if kind === 'study'}
    {#await withMessages('study', import('./study/StudyPages.svelte')) then { default: Page }}
      <Page {section} {name} {item} />
    {:catch error}{@render failure(error)}{/await}
  {:else}
    <Header />
    <main>
      {#if kind === 'home'}<Home />
      {:else if kind === 'new-table'}
        {#await withMessages('sections', import('./pages/NewTable.svelte')) then { default: Page }}
          <Page game={name} />
        {:catch error}<Failure {error} />{/await}
      {:else if kind === 'section'}
        {#await withMessages('sections', import('./pages/Sections.svelte')) then { default: Page }}
          <Page {section} {name} />
        {:catch error}<Failure {error} />{/await}
      {:else if kind === 'device' && hasEngine}
        {#await import('./device/DevicePage.svelte') then { default: Page }}
          <Page />
        {:catch error}<Failure {error} />{/await}
      {:else if kind === 'club' && isOnDevice}<Failure error={new ApiError('needs-server')} />
      {:else if kind === 'challenge'}
        {#await withMessages('challenges', import('./challenges/ChallengePages.svelte')) then { default: Page }}
          <Page {section} game={name} date={item} />
        {:catch error}<Failure {error} />{/await}
      {:else if kind === 'club'}
        {#await withMessages('club', import('./club/ClubPages.svelte')) then { default: Page }}
          <Page {section} {name} />
        {:catch error}<Failure {error} />{/await}
      {:else}<Failure error={new ApiError('not-found')} />{/if}
    </main>
  {/if}
{/key}
{#if token && !door.isShut && !isOnDevice}
  {#await import('./club/tournaments/RoundCall.svelte') then { default: RoundCall }}
    <RoundCall {token} />
  {:catch}
    <!-- Without its code the page works on, and the player's notices still call them. -->
  {/await}
  {#if standingSeek.current && section !== 'find'}
    {#await withMessages('seek', import('./club/seeking/SeekCall.svelte')) then { default: Call }}
      {#if standingSeek.current}<Call {...standingSeek.current} />{/if}
    {:catch}
      <!-- The seek lapses, and the next page that loads takes it up again. -->
    {/await}
  {/if}
{/if}
<DeviceNotices />
<Toast />
