<!-- Turns a game's tips off, or on again from the first. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { tipsRead } from './first-game';

  let { game }: { game: string } = $props();

  const slot = $derived(tipsRead.at(game));
  const turn = (isOn: boolean) => (isOn ? slot.write([]) : slot.remove());
</script>

<label class="field">
  {t('tips-on')}<input type="checkbox" bind:checked={() => slot.current !== undefined, turn} />
</label>
