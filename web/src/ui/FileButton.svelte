<script lang="ts">
  import type { Snippet } from 'svelte';
  import { attempt } from '../lib/toasts.svelte';

  interface Props {
    label: string;
    open: (file: File) => Promise<void>;
    /** Drawn in place of the plain button. It is given what a click must do. */
    button?: Snippet<[onclick: () => void]>;
  }
  let { label, open, button }: Props = $props();

  let input: HTMLInputElement;

  function onchange() {
    const [chosen] = input.files!;
    // The same file can then be chosen again.
    input.value = '';
    if (chosen) void attempt(() => open(chosen));
  }
</script>

{#if button}{@render button(() => input.click())}
{:else}<button class="button" onclick={() => input.click()}>{label}</button>{/if}
<input bind:this={input} type="file" hidden {onchange} />
