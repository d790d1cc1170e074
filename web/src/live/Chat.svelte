<script lang="ts">
  import { untrack } from 'svelte';
  import { newKey, server } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import type { ChatMessage } from '../lib/types';
  import { UnsentForm } from '../lib/unsent.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import type { Session } from './session.svelte';

  /** `seat` is the one that speaks, of those that a shared device holds. */
  let { session, seat }: { session: Session; seat?: number } = $props();

  const form = new UnsentForm(`chat.${untrack(() => session.id)}`, {
    text: '',
    // Set from when the text is sent until it is edited. With its key it cannot be doubled.
    sent: null as { key: string; after: number } | null,
  });

  async function send(event: SubmitEvent) {
    event.preventDefault();
    const { text } = form.fields;
    if (!text.trim()) return;
    form.fields.sent ??= { key: newKey(), after: session.chat.at(-1)?.number ?? 0 };
    const { key } = form.fields.sent;
    const call = { ...session.asSeat(seat), body: { text, key } };
    const isSaid = await attempt(() => server.post('/api/tables/{table_id}/chat', call));
    if (isSaid && form.fields.sent?.key === key) form.clear();
  }

  // The line may arrive though its answer was lost.
  $effect(() => {
    const { text, sent } = form.fields;
    const isIt = (line: ChatMessage) =>
      line.number > sent!.after && session.wrote(line) && line.text === text.trim();
    if (sent && session.chat.some(isIt)) form.clear();
  });

  const speaker = ({ name, seat }: ChatMessage) =>
    name ?? (seat === null ? t('nameless') : session.names[seat]);
</script>

<Scroller label={t('chat')} count={session.chat.length}>
  <ul>
    {#each session.chat as line (line.number)}
      <li><bdi class="speaker">{speaker(line)}</bdi>: <bdi>{line.text}</bdi></li>
    {:else}
      <li class="soft">{t(session.mayReadChat ? 'chat-empty' : 'error-private-chat')}</li>
    {/each}
  </ul>
</Scroller>
{#if session.seats.length}
  <form class="row" onsubmit={send}>
    <input
      class="grow"
      dir="auto"
      aria-label={t('chat-message')}
      bind:value={form.fields.text}
      oninput={() => (form.fields.sent = null)}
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
