<!-- The bar above every page but a table. On a phone its navigation lies along the screen's foot. -->
<script lang="ts">
  import { isOnDevice } from '../lib/base';
  import { t } from '../lib/i18n.svelte';
  import { route } from '../lib/router.svelte';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import Settings from './Settings.svelte';

  /** Each tab with the pages that it holds, by the first part of their addresses. */
  const TABS = [
    { name: 'play', icon: 'play', href: './', holds: /^(|t|new|find|rivals|daily)$/ },
    {
      name: 'learn',
      icon: 'book',
      href: 'learn',
      holds: /^(learn|lesson|strategy|puzzles|solo|draft|board|editor|companion|replay)$/,
    },
    {
      name: 'club',
      icon: 'people',
      href: 'club',
      holds: /^(club|tournaments?|leaderboard|players|admin)$/,
    },
    {
      name: 'me',
      icon: 'person',
      href: 'me',
      holds: /^(me|games|progress|practice|studies|account|sign-in|device)$/,
    },
  ] as const;

  const tabs = TABS.filter(({ name }) => !isOnDevice || name !== 'club');
  const [section] = $derived(route.path.split('/'));
  let showsSettings = $state(false);
</script>

<header class="site">
  <a class="brand" href="./">
    <Icon name="crown" />{t('brand')}
  </a>
  <nav>
    {#each tabs as { name, icon, href, holds } (name)}
      <a {href} aria-current={holds.test(section) ? 'true' : undefined}>
        <Icon name={icon} />{t(`tab-${name}`)}
      </a>
    {/each}
  </nav>
  <IconButton icon="settings" label={t('settings')} onclick={() => (showsSettings = true)} />
</header>

{#if showsSettings}<Settings onclose={() => (showsSettings = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 52px;
    padding: 0 max(0.4rem, 50% - 32.6rem);
    border-bottom: 2px solid var(--gold);
    background: var(--night);
    --focus: #9cc8ff;
  }
  header ~ :global(main) {
    margin-bottom: var(--foot);
  }
  header > :global(.button) {
    --ink: #fff;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    text-decoration: none;
    outline-offset: -3px;
  }
  .brand {
    height: 100%;
    padding: 0 0.4rem;
    font: 700 1.15rem var(--display);
    color: var(--gold);
  }
  nav {
    display: flex;
    height: 100%;
  }
  nav a {
    padding: 0 clamp(0.7rem, 2vw, 1.4rem);
    color: #d9d1e8;
    font-weight: 500;
  }
  nav a:hover {
    color: #fff;
  }
  nav a[aria-current] {
    background: linear-gradient(#efc35c00, #efc35c30);
    box-shadow: inset 0 -3px var(--gold);
    color: var(--gold);
  }
  @media (width < 600px) {
    header {
      height: 46px;
    }
    nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 20;
      height: var(--foot);
      padding-bottom: env(safe-area-inset-bottom);
      background: var(--night);
      box-shadow: 0 -1px #ffffff22;
    }
    nav a {
      flex: 1;
      flex-direction: column;
      gap: 1px;
      padding: 0;
      font-size: 13px;
    }
    nav a :global(svg) {
      font-size: 17px;
    }
    nav a[aria-current] {
      background: linear-gradient(#efc35c30, #efc35c00);
      box-shadow: inset 0 3px var(--gold);
    }
  }
</style>
