<!-- What one can do about another player: challenge, block, report, and as an admin more. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { offeredGames } from '../../games';
  import { asPlayer, ownAccount } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { tagged } from '../../lib/names';
  import type { Account, Profile } from '../../lib/openapi';
  import { linkPart } from '../../lib/router.svelte';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import { UnsentForm } from '../../lib/unsent.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ActDialog from '../admin/ActDialog.svelte';
  import { ON_PLAYER } from '../admin/acts';

  let { player, onchanged }: { player: Profile; onchanged: () => void } = $props();

  // Set if the reader came from a table, which a report then points to.
  const table = linkPart('table');
  let account = $state.raw<Account>();
  let shows = $state<'block' | 'report' | 'moderate'>();
  const form = new UnsentForm(`report.${untrack(() => player.id)}`, { text: '' });
  const isBlocked = $derived(account?.blocked.some(({ id }) => id === player.id));
  const onclose = () => (shows = undefined);

  async function reload() {
    account = await ownAccount().catch(() => undefined);
  }
  void reload();

  const call = $derived({ path: { player_id: player.id } });
  const block = () => attempt(() => asPlayer.put('/api/me/blocks/{player_id}', call).then(reload));
  const unblock = () =>
    attempt(() => asPlayer.delete('/api/me/blocks/{player_id}', call).then(reload));

  async function report(event: SubmitEvent) {
    event.preventDefault();
    const body = { player: player.id, table, text: form.fields.text };
    if (!(await attempt(() => asPlayer.post('/api/me/reports', { body })))) return;
    form.clear();
    onclose();
    showToast(t('reported'));
  }
</script>

<div class="row wrap">
  {#if !isBlocked && !player.is_banned}
    {#await offeredGames() then games}
      {#each games as { name } (name)}
        <a class="button primary" href="new/{name}#rival={player.id}">
          {t('challenge', { game: t(`game-${name}`) })}
        </a>
      {/each}
    {/await}
  {/if}
  <button class="button" onclick={() => (isBlocked ? unblock() : (shows = 'block'))}>
    {t(isBlocked ? 'unblock' : 'block')}
  </button>
  <button class="button" onclick={() => (shows = 'report')}>{t('report')}</button>
  {#if account?.is_admin}
    <button class="button" onclick={() => (shows = 'moderate')}>{t('moderate')}</button>
  {/if}
</div>

{#if shows === 'block'}
  <Confirmation
    action={t('block')}
    warning={t('block-about')}
    isGrave
    onconfirm={block}
    {onclose}
  />
{:else if shows === 'report'}
  <Dialog title={t('report')} {onclose}>
    <p>{t('report-about', { name: tagged(player) })}</p>
    <form class="stack" onsubmit={report}>
      <textarea
        dir="auto"
        rows="4"
        aria-label={t('report-text')}
        maxlength="500"
        required
        bind:value={form.fields.text}></textarea>
      <button class="button primary">{t('send')}</button>
    </form>
  </Dialog>
{:else if shows === 'moderate'}
  <ActDialog
    title={tagged(player)}
    subject={player.id}
    kinds={ON_PLAYER}
    ondone={onchanged}
    {onclose}
  />
{/if}

<style>
  textarea {
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--sunken);
    color: inherit;
    font: inherit;
  }
</style>
