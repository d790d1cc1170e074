<!-- One player's panel in the editor: their name, points and tokens, and then the game's fields. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import Stepper from '../../study/editor/Stepper.svelte';
  import Medal from '../../table/Medal.svelte';
  import Chip from '../art/Chip.svelte';
  import type { Counts, Token } from '../types';
  import { gemName } from '../words';

  interface Props {
    seat: number;
    name: Person;
    /** Known while the engine can read the position. */
    points?: number;
    kinds: readonly Token[];
    tokens: Counts;
    most: number;
    oncount: (token: Token, count: number) => void;
    children: Snippet;
  }
  let { seat, name, points, kinds, tokens, most, oncount, children }: Props = $props();
</script>

<section class="panel stack" data-editing={seat}>
  <h2 class="row">
    <Medal {seat} /><span class="grow">{name}</span>
    {#if points !== undefined}<span class="soft">{t('points', { points })}</span>{/if}
  </h2>
  <div class="tokens">
    {#each kinds as token (token)}
      <Stepper
        label={gemName(token)}
        value={tokens[token] ?? 0}
        {most}
        onchange={(count) => oncount(token, count)}
      >
        <span class="inline-piece token"><Chip {token} /></span>
      </Stepper>
    {/each}
  </div>
  {@render children()}
</section>

<style>
  .tokens {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.3rem;
  }
  .token {
    font-size: 1.45em;
  }
</style>
