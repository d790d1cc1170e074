<!-- One of Duel's signs, one em across. -->
<script lang="ts">
  import { signImage, type SignName } from './signs';

  let { name, spot }: { name: SignName; spot?: string } = $props();
</script>

<span class="sign" data-spot={spot} style:background-image={signImage(name)}></span>

<style>
  .sign {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    background: center / contain no-repeat;
  }
</style>
