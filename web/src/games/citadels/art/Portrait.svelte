<script lang="ts">
  import { portraitOf } from './characters';

  let { character }: { character: string } = $props();
</script>

<g stroke="#2a2033" stroke-opacity="0.6" stroke-width="0.5" stroke-linejoin="round">
  {#each portraitOf(character) as [fill, path], index (index)}<path d={path} {fill} />{/each}
</g>
