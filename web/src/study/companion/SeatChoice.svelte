<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';

  let { players, seat = $bindable() }: { players: number; seat: number } = $props();

  $effect(() => {
    if (seat >= players) seat = 0;
  });
</script>

<label class="field">
  {t('companion-seat')}
  <select bind:value={seat}>
    {#each { length: players }, at (at)}<option value={at}>{n(at + 1)}</option>{/each}
  </select>
</label>
