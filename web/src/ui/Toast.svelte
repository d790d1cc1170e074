<script lang="ts">
  import { toast } from '../lib/toasts.svelte';

  // A popover lies above any open dialog.
  const show = (element: HTMLElement) => element.showPopover();
</script>

{#if toast.text}
  {#key toast.text}
    <p popover="manual" role="alert" class={{ isBad: toast.isBad }} {@attach show}>{toast.text}</p>
  {/key}
{/if}

<style>
  p {
    inset: 3.2rem 0 auto;
    width: fit-content;
    max-width: min(100% - 1rem, 30rem);
    margin: 0 auto;
    padding: 0.7rem 1rem;
    border: 1px solid var(--gold);
    border-radius: 10px;
    background: #2a1f3d;
    color: #fff;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  .isBad {
    border-color: #ff939e;
    background: #7d1422;
  }
</style>
