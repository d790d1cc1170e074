<script lang="ts">
  import Picker from '../../../jewels/study/Picker.svelte';
  import Picture from '../Picture.svelte';
  import { cardOf } from '../pieces';
  import { dealt } from './moves';

  // Splendor's pieces look the same at every table.
  // eslint-disable-next-line svelte/no-unused-props
  let { moves, choose }: { moves: string[]; choose: (move: string) => void; view?: unknown } =
    $props();
</script>

<Picker {moves} {choose} {cardOf} pieceOf={dealt}>
  {#snippet picture(piece)}<Picture {piece} />{/snippet}
</Picker>
