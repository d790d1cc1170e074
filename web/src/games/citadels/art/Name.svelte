<!-- The band with a card's name. -->
<script lang="ts">
  import type { Lettering } from '../fit.svelte';

  let { lettering }: { lettering: Lettering } = $props();

  const { text, squeeze } = $derived(lettering);
</script>

<span class="name" data-fact>
  <span class={{ measured: squeeze }} style:scale={squeeze && squeeze < 1 ? `${squeeze} 1` : null}>
    {text}
  </span>
</span>
