<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import FigureCell from '../../../study/FigureCell.svelte';
  import type { Figure } from '../../../study/types';
  import { percent } from '../../../study/words';
  import Face from '../art/Face.svelte';
  import { characterName } from '../pieces';
  import EditionChoice from './EditionChoice.svelte';

  /** By table size, edition and character. */
  let { figures }: { figures: Record<string, Record<string, Record<string, Figure>>> } = $props();

  let edition = $state('classic');
  let players = $state('5');
  const ranking = $derived(
    Object.entries(figures[players][edition]).toSorted(([, a], [, b]) => b.value - a.value),
  );
</script>

<section class="panel stack">
  <h2>{t('ci-strategy-worth')}</h2>
  <p>{t('ci-strategy-about')}</p>
  <EditionChoice bind:edition />
  <label class="field">
    {t('players')}
    <select bind:value={players}>
      {#each Object.keys(figures) as size (size)}
        <option value={size}>{t('strategy-players', { count: Number(size) })}</option>
      {/each}
    </select>
  </label>
  <table>
    <tbody>
      {#each ranking as [character, figure] (character)}
        <tr>
          <th scope="row">
            <span class="row">
              <span class="card"><Face {edition} {character} /></span>
              {characterName(character)}
            </span>
          </th>
          <FigureCell {figure} format={(share) => percent(share, 'exceptZero', 1)} />
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .card {
    font-size: 36px;
  }
</style>
