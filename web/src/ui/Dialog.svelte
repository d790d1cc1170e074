<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { noteNewButtons } from '../lib/taps';
  import IconButton from './IconButton.svelte';

  type Props = { title: string; onclose: () => void; children: Snippet };
  let { title, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    noteNewButtons();
    return () => queueMicrotask(() => opener?.focus());
  });
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  {onclose}
  onclick={(event) => event.target === dialog && onclose()}
>
  <div class="stack">
    <div class="row">
      <h2 {id} class="grow">{title}</h2>
      <IconButton icon="close" label={t('close')} onclick={onclose} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(100% - 1rem, var(--dialog-width, 32rem));
    max-width: none;
    max-height: calc(100dvh - 1rem);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
    color: var(--ink);
    box-shadow: 0 20px 60px #0007;
    font-size: 1rem;
    -webkit-user-select: text;
    user-select: text;
    animation: rise 0.18s ease-out;
  }
  dialog::backdrop {
    background: #0c0814a8;
  }

  .stack {
    padding: 0.5rem 1rem 1rem;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  @keyframes rise {
    from {
      translate: 0 12px;
    }
  }
</style>
