<!-- The player's name and levels, and the ways to all that is theirs. -->
<script lang="ts">
  import { offeredGames } from '../games';
  import { hasEngine, isOnDevice } from '../lib/base';
  import { asVisitor, currentGuest, knownGuest } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import type { Me } from '../lib/openapi';
  import { readResults } from '../lib/standing';
  import { attempt } from '../lib/toasts.svelte';
  import Failure from '../ui/Failure.svelte';
  import LevelCard from '../ui/LevelCard.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Settings from '../ui/Settings.svelte';
  import Tile from './Tile.svelte';

  let me = $state.raw<Me>();
  let showsSettings = $state(false);
  const guest = $derived(currentGuest());
  const words = (id: string) => ({ title: t(id), about: t(`${id}-tile`) });

  const reload = async () => (me = await asVisitor.get('/api/me'));

  // Looking at this page does not make a player of a visitor.
  if (knownGuest()) void attempt(() => Promise.all([reload(), readResults()]));
</script>

<svelte:head><title>{t('tab-me')}</title></svelte:head>

{#await offeredGames() then games}
  <div class="page wide stack">
    <h1 class="unseen">{t('tab-me')}</h1>
    <section class="panel stack">
      <NameForm saved={(me ?? guest)?.name} onsaved={reload} />
      {#if !guest && !isOnDevice}
        <p>{t('played-before')} <a href="sign-in">{t('sign-in')}</a></p>
      {/if}
    </section>
    <div class="tiles">
      {#each games.filter(({ levels }) => levels.length) as info (info.name)}
        <LevelCard {info} ratings={me?.ratings} />
      {/each}
    </div>
    <div class="tiles">
      <Tile icon="log" href="games" {...words('my-games')} />
      <Tile icon="review" href="progress" {...words('progress-link')} />
      <Tile icon="branch" href="studies" {...words('studies-link')} />
      <Tile icon="settings" onclick={() => (showsSettings = true)} {...words('settings')} />
      {#if hasEngine}<Tile icon="file" href="device" {...words('this-device')} />{/if}
      {#if !isOnDevice}
        <Tile icon="key" href="account" {...words('account')} />
        {#if guest}<Tile icon="person" href="players/{guest.id}" {...words('profile')} />{/if}
      {/if}
    </div>
  </div>
{:catch error}
  <Failure {error} />
{/await}

{#if showsSettings}<Settings onclose={() => (showsSettings = false)} />{/if}
