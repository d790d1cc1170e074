<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import IconButton from './IconButton.svelte';

  /** A light one leaves the table in sight, to talk about it. */
  type Props = { title: string; onclose: () => void; isLight?: boolean; children: Snippet };
  let { title, onclose, isLight = false, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => queueMicrotask(() => opener?.focus());
  });
</script>

<dialog
  bind:this={dialog}
  class={{ isLight }}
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
    width: min(100% - 1rem, 32rem);
    max-width: none;
    max-height: calc(100dvh - 1rem);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
    color: var(--ink);
    box-shadow: 0 20px 60px #0007;
    font-size: 1rem;
    animation: rise 0.18s ease-out;
  }
  dialog::backdrop {
    background: #0c0814a8;
  }
  .isLight {
    margin-top: 0.3rem;
    font-size: 0.92rem;
  }
  .isLight::backdrop {
    background: #0c081422;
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
