<!-- The fields that every game's position has: the seat that leads, and the round. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import Stepper from './Stepper.svelte';

  interface Props {
    /** What the seat is called in this game, such as "To move". */
    label: string;
    /** For a game that counts something other than rounds. */
    roundLabel?: string;
    names: Person[];
    seat: number | null | undefined;
    round: number;
    mostRounds: number;
    onround: (round: number) => void;
  }
  let {
    label,
    roundLabel = t('editor-round'),
    names,
    seat = $bindable(),
    round,
    mostRounds,
    onround,
  }: Props = $props();
</script>

<label class="field">
  {label}
  <select bind:value={seat}>
    {#each names as name, at (at)}<option value={at}>{name}</option>{/each}
  </select>
</label>
<div class="field">
  {roundLabel}
  <Stepper label={roundLabel} value={round} least={1} most={mostRounds} onchange={onround} />
</div>
