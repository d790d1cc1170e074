<!-- A trading post: what it asks for, beside what it gives. -->
<script lang="ts">
  import Bonus from '../../../jewels/art/Bonus.svelte';
  import { entries } from '../../../jewels/counts';
  import type { Gem } from '../../../jewels/types';
  import type { Post } from '../types';
  import Emblem from './Emblem.svelte';
  import Power from './Power.svelte';

  let { post }: { post: Post } = $props();
</script>

<span class="post" data-spot="post-{post.id}" aria-hidden="true">
  <span class="needs">
    {#each entries(post.needs) as [gem, count] (gem)}<Bonus gem={gem as Gem} {count} />{/each}
    {#if post.nobles}<Emblem name="noble" />{/if}
  </span>
  <span class="gives"><Power power={post.power} /></span>
</span>

<style>
  .post {
    container-type: size;
    display: flex;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: 5px;
    background: #b08d5e;
    box-shadow:
      0 0 0 1px #5c4220,
      0 2px 5px #0005;
  }
  .needs,
  .gives {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 1px;
    font-size: max(13px, min(62cqh, 21cqw));
  }
  .gives {
    background: #fff4dc;
  }
</style>
