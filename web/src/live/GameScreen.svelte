<!-- A running or finished game, for the seats that this device holds. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { shareForm } from '../lib/form-of-address';
  import { t } from '../lib/i18n.svelte';
  import type { GameUi } from '../table/contract';
  import { handOver } from './handover';
  import { Rematch } from './rematch.svelte';
  import SeatScreen from './SeatScreen.svelte';
  import type { Session } from './session.svelte';

  let { session, ui }: { session: Session; ui: GameUi } = $props();

  /** Nobody holds a shared device until they have said so, after a reload too. */
  let holder = $state<number | null>(null);

  const rematch = new Rematch(untrack(() => session));
  const { views } = $derived(session.playback);
  const { viewer, awaited } = $derived(
    views.length > 1
      ? handOver(
          views.map((view) => view.state),
          holder,
          ui.hasSecrets,
        )
      : { viewer: views[0].state.seat, awaited: null },
  );

  onMount(() => shareForm(session.table!.seats));

  // Whoever comes back from being away has to pick the device up again.
  $effect(() => {
    if (holder !== null && session.table!.seats[holder].status !== 'present') holder = null;
  });
</script>

<!-- Nothing that was drawn or opened for one viewer is left for the next. -->
{#key viewer}
  <SeatScreen
    {session}
    {ui}
    shown={session.playback.viewOf(viewer)!}
    {rematch}
    {awaited}
    onplay={() => (holder = viewer)}
    putDown={() => (holder = null)}
  >
    {#if awaited !== null && viewer === null}
      <section class="cover panel stack" aria-labelledby="cover-title">
        <h2 id="cover-title">{t('cover-title', { name: session.names[awaited] })}</h2>
        <p class="soft">{t('cover-about')}</p>
        <button class="button primary" onclick={() => (holder = awaited)}>{t('cover-open')}</button>
      </section>
    {/if}
  </SeatScreen>
{/key}

<style>
  .cover {
    position: absolute;
    inset: 22% 0 auto;
    z-index: 10;
    width: min(90%, 22rem);
    margin: 0 auto;
    border-color: var(--gold);
    box-shadow: 0 12px 60px #000c;
    font-size: 1rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
