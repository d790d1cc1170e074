<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { tagged } from '../../lib/names';
  import type { Act } from '../../lib/openapi';
  import { timeOf } from '../../lib/times';
  import { pageOf } from './acts';

  let { acts }: { acts: Act[] } = $props();
</script>

<ol class="panel stack">
  {#each acts as act (act.id)}
    <li>
      <strong>{t(`act-${act.kind}`)}</strong>
      <a href={pageOf(act)}>
        <bdi>{act.name ? tagged({ id: act.subject, name: act.name }) : act.subject}</bdi>
      </a>
      {#if act.detail && act.kind === 'rename'}{t('act-was', { name: act.detail })}
      {:else if act.detail}{t('act-hours', { hours: Number(act.detail) })}{/if}
      {#if act.reason}<p><bdi>{act.reason}</bdi></p>{/if}
      <p class="soft">
        <bdi>{act.admin ? tagged(act.admin) : t('act-by-command')}</bdi> · {timeOf(act.at)}
      </p>
    </li>
  {/each}
</ol>

<style>
  li {
    overflow-wrap: anywhere;
  }
</style>
