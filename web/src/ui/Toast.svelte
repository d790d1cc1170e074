<script lang="ts">
  import { toast } from '../lib/toasts.svelte';

  // Only what is inside an open dialog can lie above it.
  function show(element: HTMLElement) {
    const [home, dialog] = [element.parentElement!, document.querySelector('dialog[open]')];
    dialog?.append(element);
    const watch = new MutationObserver(() => element.isConnected || home.append(element));
    watch.observe(document.body, { childList: true, subtree: true });
    return () => (watch.disconnect(), element.remove());
  }
</script>

<div>
  {#if toast.text}
    {#key toast.text}
      <p role="alert" class={{ isBad: toast.isBad }} {@attach show}>{toast.text}</p>
    {/key}
  {/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 60;
    inset: 3.2rem 0 auto;
    width: fit-content;
    max-width: min(100% - 1rem, 30rem);
    margin: 0 auto;
    padding: 0.7rem 1rem;
    border: 1px solid var(--gold);
    border-radius: 10px;
    background: var(--night);
    color: #fff;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  .isBad {
    border-color: #ff939e;
    background: #7d1422;
  }
</style>
