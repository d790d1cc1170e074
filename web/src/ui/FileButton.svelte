<script lang="ts">
  import { attempt } from '../lib/toasts.svelte';

  let { label, open }: { label: string; open: (file: File) => Promise<void> } = $props();

  let input: HTMLInputElement;

  function onchange() {
    const [chosen] = input.files!;
    // The same file can then be chosen again.
    input.value = '';
    if (chosen) void attempt(() => open(chosen));
  }
</script>

<button class="button" onclick={() => input.click()}>{label}</button>
<input bind:this={input} type="file" hidden {onchange} />
