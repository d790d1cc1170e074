<!-- What a trading post gives, one em high. -->
<script lang="ts">
  import GemIcon from '../../../jewels/art/GemIcon.svelte';
  import { n } from '../../../lib/i18n.svelte';
  import Emblem from './Emblem.svelte';

  let { power }: { power: string } = $props();
</script>

<span class="power" aria-hidden="true">
  {#if power === 'gem_after_buying'}
    <Emblem name="card" /><span class="extra"><Emblem name="any-gem" /></span>
  {:else if power === 'gem_after_taking_two'}
    <span class="pair"><GemIcon gem="blue" /><GemIcon gem="blue" /></span>
    <span class="extra"><Emblem name="any-gem" /></span>
  {:else if power === 'double_gold'}<GemIcon gem="gold" /><b>×{n(2)}</b>
  {:else if power === 'five_points'}<b class="points">{n(5)}</b>
  {:else}<b class="points">{n(1)}</b><Emblem name="post" />{/if}
</span>

<style>
  .power {
    display: flex;
    align-items: center;
    color: #2a2033;
    direction: ltr;
  }
  .pair {
    display: grid;
    font-size: 0.6em;
  }
  .extra {
    font-size: 0.85em;
  }
  b {
    font-size: max(12px, 0.75em);
    line-height: 1.15;
  }
  .points {
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: var(--gold);
    box-shadow: inset 0 0 0 1px #8f6408;
  }
</style>
