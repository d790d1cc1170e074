<script lang="ts">
  import { asVisitor, knownGuest } from '../../lib/guest';
  import { isolated, listOf, t } from '../../lib/i18n.svelte';
  import { seatNames, tagged } from '../../lib/names';
  import type { Acts, Member, Members, Player, Reports, TableList } from '../../lib/openapi';
  import { dropLinkPart, linkPart } from '../../lib/router.svelte';
  import { attempt } from '../../lib/toasts.svelte';
  import Failure from '../../ui/Failure.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { dateOf, timeOf } from '../../lib/times';
  import ActDialog from './ActDialog.svelte';
  import ActLog from './ActLog.svelte';
  import { ON_PAGE, ON_PLAYER, type ActKind } from './acts';
  import ReportCard from './ReportCard.svelte';

  const TABS = ['reports', 'players', 'tables', 'acts'] as const;

  let tab = $state<(typeof TABS)[number]>('reports');
  let text = $state('');
  let link = $state('');
  let shown = $state.raw<Partial<Reports & Members & TableList & Acts>>();
  let failure = $state.raw<{ code?: string }>();
  let acting = $state.raw<{ title: string; subject: string; kinds: ActKind[] }>();

  const fetchTab = () =>
    tab === 'players'
      ? asVisitor.get('/api/admin/players', { query: { name: text } })
      : asVisitor.get(`/api/admin/${tab}`);

  async function reload() {
    const asked = tab + text;
    const answer = await fetchTab().catch((error) => void (failure = error));
    if (asked === tab + text) shown = answer;
  }
  $effect(() => void reload());

  async function moreActs() {
    const page = await asVisitor.get('/api/admin/acts', { query: { before: shown!.next } });
    shown = { acts: [...shown!.acts!, ...page.acts], next: page.next };
  }

  const isMuted = (member: Member) => (member.muted_until ?? 0) > Date.now();

  function moderate(player: Player | Member) {
    const idle =
      'standing' in player
        ? [player.standing === 'banned' ? 'ban' : 'unban', isMuted(player) ? 'mute' : 'unmute']
        : [];
    const kinds = ON_PLAYER.filter((kind) => !idle.includes(kind));
    acting = { title: tagged(player), subject: player.id, kinds };
  }

  function actOn(address: string) {
    const path = address.trim().split(/[#?]/)[0].split('/').filter(Boolean);
    const subject = path.at(-1) ?? '';
    acting = { title: subject, subject, kinds: ON_PAGE[path.at(-2) ?? ''] ?? ON_PAGE.t };
  }

  const toAnnul = linkPart('annul');
  if (toAnnul) actOn(`replay/${toAnnul}`);

  function closeDialog() {
    acting = undefined;
    dropLinkPart('annul');
  }

  const dismiss = (subject: string) =>
    asVisitor.post('/api/admin/acts', { body: { kind: 'dismiss', subject } });
</script>

<svelte:head><title>{t('admin')}</title></svelte:head>

{#if failure?.code === 'admin-only' || failure?.code === 'bad-guest'}
  <div class="page stack">
    <h1>{t('admin')}</h1>
    <section class="panel stack">
      <p>{t('admin-how')}</p>
      <code dir="ltr">regalia admin promote {knownGuest()?.id ?? 'NAME'}</code>
    </section>
  </div>
{:else if failure}
  <Failure error={failure} />
{:else}
  <div class="page stack">
    <h1>{t('admin')}</h1>
    <div class="row tabs">
      {#each TABS as tabName (tabName)}
        <button
          class={['button', { primary: tabName === tab }]}
          aria-pressed={tabName === tab}
          onclick={() => (tab = tabName)}
        >
          {t(`admin-${tabName}`)}
        </button>
      {/each}
    </div>
    {#if tab === 'players'}
      <input
        type="search"
        dir="auto"
        aria-label={t('find-player')}
        placeholder={t('find-player')}
        maxlength="60"
        bind:value={text}
      />
    {:else if tab === 'tables'}
      <form class="row" onsubmit={(event) => (event.preventDefault(), actOn(link))}>
        <input
          class="grow"
          dir="auto"
          aria-label={t('admin-link')}
          placeholder={t('admin-link')}
          required
          bind:value={link}
        />
        <button class="button">{t('moderate')}</button>
      </form>
    {/if}
    {#each shown?.reports ?? [] as report (report.id)}
      <ReportCard
        {report}
        onmoderate={() => moderate(report.player)}
        ondismiss={() => attempt(() => dismiss(report.id).then(reload))}
      />
    {/each}
    {#each shown?.players ?? [] as member (member.id)}
      <div class="panel row">
        <div class="grow">
          <PlayerName player={member} />
          <p class="soft">{t('device-seen', { date: dateOf(member.seen_at) })}</p>
          {#if member.standing === 'banned'}<p class="bad">{t('is-banned')}</p>{/if}
          {#if isMuted(member)}<p class="bad">
              {t('muted-until', { time: timeOf(member.muted_until!) })}
            </p>{/if}
        </div>
        {#if member.is_admin}<span class="soft">{t('is-admin')}</span>
        {:else}<button class="button" onclick={() => moderate(member)}>{t('moderate')}</button>{/if}
      </div>
    {/each}
    {#each shown?.tables ?? [] as table (table.id)}
      {const title = $derived(listOf(seatNames(table.seats).map(isolated)))}
      <div class="panel row">
        <div class="grow">
          <a href="t/{table.id}">{title}</a>
          <p class="soft">{t(`game-${table.game}`)} · {timeOf(table.updated_at)}</p>
        </div>
        <button
          class="button"
          onclick={() => (acting = { title, subject: table.id, kinds: ['close', 'annul'] })}
        >
          {t('moderate')}
        </button>
      </div>
    {/each}
    {#if shown?.acts?.length}<ActLog acts={shown.acts} />{/if}
    {#if shown?.acts && shown.next}
      <button class="button" onclick={() => attempt(moreActs)}>{t('show-more')}</button>
    {/if}
    {#if shown?.[tab]?.length === 0}<p class="soft">{t('none-yet')}</p>{/if}
  </div>
{/if}

{#if acting && !failure}<ActDialog {...acting} ondone={reload} onclose={closeDialog} />{/if}

<style>
  .tabs > * {
    flex: auto;
    padding-inline: 0.3rem;
  }
</style>
