<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { GameInfo } from '../lib/types';
  import Segments from './Segments.svelte';

  type Props = { games: GameInfo[]; chosen: string; choose: (game: string) => void };
  let { games, chosen, choose }: Props = $props();
</script>

<Segments
  label={t('game')}
  choices={games.map(({ name }) => [name, t(`game-${name}`)])}
  {chosen}
  {choose}
/>
