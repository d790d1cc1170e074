<!-- Choices that few people change, folded away behind a line that says how they stand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    summary: string;
    /** It unfolds when this becomes true, and stays so until the player folds it. */
    unfolds?: boolean;
    children: Snippet;
  }
  let { title, summary, unfolds = false, children }: Props = $props();

  let open = $state(false);
  $effect.pre(() => {
    if (unfolds) open = true;
  });
</script>

<details class="panel fold" bind:open>
  <summary class="row">
    <div class="grow">
      <h2>{title}</h2>
      <span class="soft clip">{summary}</span>
    </div>
    <Icon name={open ? 'up' : 'down'} />
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    padding: 0;
    box-shadow: none;
  }
  summary {
    padding: 0.5rem 1rem;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  h2 {
    font: inherit;
    font-weight: 600;
  }
  .soft {
    display: block;
  }
  .stack {
    padding: 0.3rem 1rem 1rem;
  }
</style>
