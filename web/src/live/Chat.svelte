<script lang="ts">
  import { newKey, server } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
  let text = $state('');
  // Kept until the line is sent or edited, so that sending it again cannot double it.
  let key = newKey();

  async function send(event: SubmitEvent) {
    event.preventDefault();
    const sent = text;
    const say = () =>
      server.post('/api/tables/{table_id}/chat', { ...session.asSeat(), body: { text, key } });
    if (sent.trim() && (await attempt(say)) && text === sent) text = '';
  }
</script>

<Scroller label={t('chat')} count={session.chat.length}>
  <ul>
    {#each session.chat as line (line.number)}
      <li>
        <bdi class="speaker">{line.name ?? session.names[line.seat]}</bdi>: <bdi>{line.text}</bdi>
      </li>
    {:else}
      <li class="soft">{t('chat-empty')}</li>
    {/each}
  </ul>
</Scroller>
{#if session.seats.length}
  <form class="row" onsubmit={send}>
    <input
      class="grow"
      dir="auto"
      aria-label={t('chat-message')}
      bind:value={text}
      oninput={() => (key = newKey())}
    />
    <button class="button">{t('send')}</button>
  </form>
{/if}

<style>
  .speaker {
    color: var(--accent);
    font-weight: 600;
  }
  /* Stacked accents must not spill over other lines. */
  li {
    overflow: hidden;
    padding: 0.15rem 0;
  }
</style>
