<!-- A code to type, with the reason beside it if it is refused. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../lib/toasts.svelte';

  type Props = { code: string; label: string; action: string; use: () => Promise<void> };
  let { code = $bindable(), label, action, use }: Props = $props();
  let fault = $state('');
  let isBusy = $state(false);

  export async function submit() {
    [isBusy, fault] = [true, ''];
    await untrack(use).catch((error) => (fault = explain(error)));
    isBusy = false;
  }
</script>

<form class="row" onsubmit={(event) => (event.preventDefault(), submit())}>
  <input
    class="grow"
    dir="auto"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    maxlength="200"
    required
    bind:value={code}
  />
  <button class="button primary" disabled={isBusy}>{action}</button>
</form>
{#if fault}<p class="bad" role="alert">{fault}</p>{/if}
