<!-- An option that is on or off, as a card with its picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = { label: string; about?: string; checked: boolean; children?: Snippet };
  let { label, about, checked = $bindable(), children }: Props = $props();
</script>

<label class={{ checked }}>
  {#if children}<span class="picture" aria-hidden="true">{@render children()}</span>{/if}
  <span class="row"><input type="checkbox" bind:checked /><span class="grow">{label}</span></span>
  {#if about}<span class="soft">{about}</span>{/if}
</label>

<style>
  label {
    display: grid;
    align-content: start;
    gap: 0.5rem;
    padding: 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.92rem;
    cursor: pointer;
  }
  .checked {
    border-color: var(--accent);
    background: var(--lit);
  }
  .picture {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-height: 66px;
    padding-block: 4px;
    border-radius: 6px;
    background: var(--cloth);
    font-size: 26px;
  }
</style>
