<!-- The bot's mixed choice, and its guess at who holds whom. -->
<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import type { DraftChoice, DraftExercise } from '../../../lib/openapi';
  import type { Person } from '../../../lib/person';
  import { percent } from '../../../study/words';
  import Medal from '../../../table/Medal.svelte';
  import { rivalsOf } from '../../../table/seats';
  import Picture from '../Picture.svelte';
  import { characterName } from '../pieces';
  import type { View } from '../types';

  type Props = { exercise: DraftExercise; choice: DraftChoice; view: View; names: Person[] };
  let { exercise, choice, view, names }: Props = $props();

  const LEAST_TOLD = 0.05;

  /**
   * The characters that the bot thinks the seat may hold, likeliest first. Those that it really
   * holds are always listed.
   */
  const guessAt = (seat: number) =>
    view.options.characters
      .map((character) => ({
        character,
        share: choice.guess[seat][character] ?? 0,
        isHeld: exercise.held[seat].includes(character),
      }))
      .filter(({ share, isHeld }) => isHeld || share >= LEAST_TOLD)
      .sort((a, b) => b.share - a.share);
</script>

<table>
  <thead>
    <tr><th>{t('draft-pick')}</th><th>{t('draft-share')}</th><th>{t('draft-chance')}</th></tr>
  </thead>
  <tbody>
    {#each exercise.choices as option (option.move)}
      {const character = $derived(option.move.split(' ')[1])}
      <tr aria-current={option === choice}>
        <th scope="row">
          <Picture piece="character:{character}" {view} isSmall />
          {characterName(character)}
        </th>
        <td class="share" style:--share={option.share}>{percent(option.share)}</td>
        <td>{percent(option.chance)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<h3>{t('draft-guess')}</h3>
{#each rivalsOf(view.seat!, names.length) as seat (seat)}
  <div class="row wrap guess" data-guess={seat}>
    <Medal {seat} /><span class="unseen">{names[seat]}</span>
    {#each guessAt(seat) as { character, share, isHeld } (character)}
      <span class={['suspect', { isHeld }]}>
        <Picture piece="character:{character}" {view} isSmall />
        {characterName(character)}
        {percent(share)}{isHeld ? ' ✓' : ''}
      </span>
    {/each}
  </div>
{/each}
<p class="soft">{t('draft-guess-about')}</p>

<style>
  th,
  td {
    padding-block: 0.2rem;
  }
  tbody th {
    white-space: nowrap;
  }
  tr[aria-current='true'] {
    background: var(--lit);
  }
  .share {
    background: linear-gradient(var(--accent), var(--accent)) no-repeat 0 90% /
      calc(100% * var(--share)) 4px;
  }
  :global([dir='rtl']) .share {
    background-position-x: 100%;
  }
  .guess {
    gap: 0.25em;
  }
  .suspect {
    padding: 0.1em 0.3em;
    border: 1px solid transparent;
    border-radius: 0.5em;
    background: var(--sunken);
    font-size: var(--small);
  }
  .isHeld {
    border-color: var(--good);
    font-weight: 600;
  }
</style>
