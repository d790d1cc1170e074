<!-- A character's head in a ring of its rank's colour, one em across. -->
<script lang="ts">
  import { characterOf } from '../pieces';
  import { portraitImage } from './images';
  import { RANK_SHADES } from './palette';

  let { edition, character }: { edition: string; character: string } = $props();

  const { sky, deep } = $derived(RANK_SHADES[characterOf(edition, character).rank - 1]);
</script>

<span
  class="face"
  style:background-color={sky}
  style:background-image={portraitImage(character)}
  style:border-color={deep}
></span>

<style>
  span {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    border: 1px solid;
    border-radius: 50%;
    background-position: 36% 25%;
    background-size: 135%;
  }
</style>
