<!-- The final score, which adds up a column at a time. Each figure opens to its pieces. -->
<script lang="ts">
  import { n, signed, t } from '../lib/i18n.svelte';
  import { isStill } from '../lib/motion';
  import type { Person } from '../lib/person';
  import { playSound } from '../lib/sounds';
  import type { GameUi, Scene } from './contract';
  import Medal from './Medal.svelte';

  interface Props {
    ui: GameUi;
    scene: Scene;
    names: Person[];
    places: number[];
    oncounted?: () => void;
  }
  let { ui, scene, names, places, oncounted }: Props = $props();

  const COLUMN_MS = 650;

  const lines = $derived(names.map((_, seat) => ui.scoreLines(scene, seat)));
  const columns = $derived(lines[0].length);
  let counted = $state(isStill() ? Infinity : 0);
  let opened = $state<{ seat: number; column: number }>();

  // Until all is counted, the order of the rows must not give the result away.
  const order = $derived(
    [...names.keys()].sort((a, b) => (counted < columns ? 0 : places[a] - places[b])),
  );

  const total = (seat: number) =>
    lines[seat].slice(0, counted).reduce((sum, line) => sum + line.points, 0);

  $effect(() => {
    if (counted >= columns) return oncounted?.();
    const timer = setTimeout(() => {
      counted += 1;
      playSound(counted < columns ? 'coins' : 'fanfare');
    }, COLUMN_MS);
    return () => clearTimeout(timer);
  });
</script>

<table>
  <thead>
    <tr>
      <th>{t('player')}</th>
      {#each lines[0] as { label } (label)}<th>{label}</th>{/each}
      <th>{t('total')}</th>
    </tr>
  </thead>
  <tbody>
    {#each order as seat (seat)}
      {const hasWon = $derived(places[seat] === 1 && counted >= columns)}
      <tr class={{ winner: hasWon }}>
        <th scope="row">
          <span class="row">
            <Medal {seat} person={names[seat]} />
            <bdi class="clip">{names[seat]}</bdi>
          </span>
        </th>
        {#each lines[seat] as { label, points, text }, column (label)}
          {const isOpen = $derived(opened?.seat === seat && opened.column === column)}
          <td>
            <button
              class={{ waiting: column >= counted, uncounted: text }}
              aria-expanded={isOpen}
              onclick={() => (opened = isOpen ? undefined : { seat, column })}
            >
              <span class="unseen">{label}</span>{text ?? n(points)}
            </button>
          </td>
        {/each}
        <td>
          {#key total(seat)}<strong>{n(total(seat))}</strong>{/key}
        </td>
      </tr>
      {#if opened?.seat === seat}
        {const { pieces, about } = $derived(lines[seat][opened.column])}
        <tr class="opened">
          <td colspan={columns + 2}>
            <ul class="row wrap">
              {#each pieces as { piece, points }, index (index)}
                <li>
                  <ui.Picture {piece} view={scene.view} />
                  {#if points !== undefined}<span class="figure">{signed(points)}</span>{/if}
                </li>
              {/each}
            </ul>
            <p class="soft">{about ?? (pieces.length ? '' : t('score-nothing'))}</p>
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>
{#each ui.ending(scene, names) as line (line)}<p class="soft">{line}</p>{/each}

<style>
  th,
  td {
    padding: 0 0.1rem;
  }
  thead th {
    padding-bottom: 0.3rem;
    font-size: 12px;
    line-height: 1.1;
  }
  tbody th {
    width: 40%;
    max-width: 0;
    font-size: 0.9rem;
  }
  /* A name that does not fit beside its medal goes under it, so that its words stay whole. */
  th .row {
    flex-wrap: wrap;
    gap: 0 0.3rem;
  }
  bdi {
    line-height: 1.1;
    white-space: normal;
  }
  .winner th {
    font-weight: 700;
  }
  .winner {
    background: var(--lit);
    color: var(--accent);
  }
  button {
    position: relative;
    width: 100%;
    min-width: 32px;
    height: 40px;
    border-radius: 8px;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 0.25em;
    transition: opacity 0.3s;
  }
  /* What is no part of the sum is set apart from what is. */
  .uncounted {
    padding-inline: 0.2rem;
    font-size: 0.8rem;
  }
  .waiting {
    opacity: 0;
  }
  [aria-expanded='true'] {
    background: var(--sunken);
  }
  strong {
    display: inline-block;
    font-size: 1.2rem;
    animation: count 0.35s ease-out;
  }
  .opened td {
    padding: 0.5rem;
    background: var(--sunken);
  }
  .opened ul {
    justify-content: center;
  }
  li {
    display: grid;
    justify-items: center;
  }
  @keyframes count {
    from {
      scale: 1.5;
    }
  }
</style>
