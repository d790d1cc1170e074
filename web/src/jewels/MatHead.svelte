<!-- The head of a player's mat, and the button under the whole mat that opens the player. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import type { Person } from '../lib/person';
  import Medal from '../table/Medal.svelte';

  interface Props {
    seat: number;
    name: Person;
    open: () => void;
    attend: (isOn: boolean) => void;
    children: Snippet;
  }
  let { seat, name, open, attend, children }: Props = $props();
</script>

<button
  class="open"
  aria-label={t('inspect', { name })}
  onclick={open}
  onpointermove={(event) => attend(event.pointerType === 'mouse')}
  onpointerleave={() => attend(false)}
></button>
<div class="head">
  <Medal {seat} person={name} />
  <bdi class="clip grow">{name}</bdi>
  {@render children()}
</div>

<style>
  .head {
    container-type: inline-size;
    display: flex;
    grid-area: head;
    align-items: center;
    gap: 0.3em;
    font-weight: 500;
  }
</style>
