<!-- The small signs of the expansions, one em across. -->
<script lang="ts">
  import { CUTS, DECK_COLOURS } from '../../../jewels/art/gems';
  import { GEMS } from '../../../jewels/types';

  /** A `card` with a level shows that level's back. */
  let { name, level }: { name: 'any-gem' | 'noble' | 'card' | 'post'; level?: number } = $props();
</script>

<svg class="emblem-{name}" viewBox="0 0 24 24" stroke-linejoin="round" aria-hidden="true">
  {#if name === 'any-gem'}
    {#each GEMS as gem, index (gem)}
      <path
        d="M12 12 5.2 2.6 12 .4l6.8 2.2z"
        fill={CUTS[gem].base}
        transform="rotate({72 * index} 12 12)"
      />
    {/each}
    <circle cx="12" cy="12" r="11.2" fill="none" stroke="#4a5568" stroke-width="1.4" />
  {:else if name === 'noble'}
    <rect x="1" y="1" width="22" height="22" rx="3" fill="#e8cb85" stroke="#8f6408" />
    <path d="M4 22c0-6 3-8 8-8s8 2 8 8zm8-8a5 5 0 1 0 0-10 5 5 0 0 0 0 10z" fill="#6b2a3c" />
  {:else if name === 'card'}
    <rect
      x="3"
      y="1"
      width="18"
      height="22"
      rx="3"
      fill={level ? DECK_COLOURS[level - 1] : '#fffaee'}
      stroke="#4a5568"
    />
    {#if level}
      <path d="M12 4v9M7.5 8.5h9" stroke="#fff" stroke-width="2.4" />
      {#each { length: level }, pip (pip)}
        <circle cx={15 - 3 * level + 6 * pip} cy="18" r="2.2" fill="var(--gold)" />
      {/each}
    {:else}<path d="M3.5 8h17v12l-3 2.5h-11l-3-2.5z" fill="#9fb0c6" />{/if}
  {:else}
    <path d="M3 2h18v10c0 6-5 9-9 11-4-2-9-5-9-11z" fill="#8d2440" stroke="#4a1020" />
    <path d="m4 14 8-7 8 7-2 3.5-6-5.5-6 5.5z" fill="var(--gold)" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
  }
</style>
