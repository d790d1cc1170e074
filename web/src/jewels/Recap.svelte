<!-- What the rivals have done since the viewer's last turn, in pictures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import type { Line } from '../table/contract';
  import Medal from '../table/Medal.svelte';

  type Props = { turns: { seat: number; lines: Line[] }[]; picture: Snippet<[piece: string]> };
  let { turns, picture }: Props = $props();
</script>

{#if turns.length}
  <ul class="recap" aria-label={t('announcements')}>
    {#each turns as { seat, lines }, index (index)}
      <li>
        <Medal {seat} />
        {#each lines as { text, caption, pieces = [] }, at (at)}
          <span class="unseen">{text}</span>
          {#if caption}<span aria-hidden="true">{caption}</span>{/if}
          {#each pieces as piece, place (place)}{@render picture(piece)}{/each}
        {/each}
      </li>
    {/each}
  </ul>
{/if}

<style>
  .recap {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: 2px 0.3em;
    font-size: var(--small);
  }
  :global(.desk) .recap {
    font-size: 1em;
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15em;
    min-height: 1.9em;
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: var(--sunken);
  }
</style>
