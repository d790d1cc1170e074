<!-- Asks which seat to take, and how strong the others should be. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import type { Person } from '../lib/person';
  import { usualBot } from '../lib/preferences.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LevelSlider from '../ui/LevelSlider.svelte';
  import { playOn, type Origin } from './starting';

  interface Props {
    game: string;
    names: Person[];
    seat: number;
    /** The level to offer first, if not the usual one. */
    rival?: string;
    origin: () => Promise<Origin>;
    onclose: () => void;
  }
  let { game, names, seat, rival, origin, onclose }: Props = $props();

  let bot = $state(untrack(() => rival ?? usualBot(game)));

  const start = () =>
    attempt(async () => playOn(game, await origin(), seat, Array(names.length).fill(bot)));
</script>

<Dialog title={t('replay-play-on')} {onclose}>
  <label class="field">
    {t('replay-play-as')}
    <select bind:value={seat}>
      {#each names as name, at (at)}<option value={at}>{name}</option>{/each}
    </select>
  </label>
  <LevelSlider {game} bind:bot />
  <button class="button primary" onclick={start}>{t('start')}</button>
</Dialog>
