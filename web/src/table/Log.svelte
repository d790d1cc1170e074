<!-- The game so far, by rounds and turns. Earlier rounds are folded, and cost nothing until opened. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Person } from '../lib/person';
  import Scroller from '../ui/Scroller.svelte';
  import type { GameUi, Scene } from './contract';
  import LogLine from './LogLine.svelte';
  import Medal from './Medal.svelte';
  import { seatColour } from './seats';
  import { isOwnView, sinceLastTurn } from './story';

  let { ui, scene, names }: { ui: GameUi; scene: Scene; names: Person[] } = $props();

  const OPEN_EVENTS = 45;

  const { log, view } = $derived(scene);
  const rounds = $derived(ui.rounds(log, view));
  const hits = $derived(new Set(isOwnView(view, names) ? ui.hits(log, view.seat) : []));
  const missed = $derived(new Set(sinceLastTurn(log, view.seat, ui.partingActs)));
  const recent = $derived(new Set([...log.slice(-OPEN_EVENTS), ...missed]));
  const toggled = $state<Record<number, boolean>>({});
  // Small pictures depend on the options alone, so a new view need not draw them again.
  const edition = $derived(JSON.stringify((view as { options?: unknown }).options));
  const lasting = $derived({ options: JSON.parse(edition) });
</script>

<Scroller label={t('log')} count={log.length}>
  {#each rounds as { number, turns } (number)}
    {const isOpen = $derived(
      toggled[number] ?? turns.some((turn) => recent.has(turn.events.at(-1)!)),
    )}
    <h3>
      <button aria-expanded={isOpen} onclick={() => (toggled[number] = !isOpen)}>
        {t('round', { round: number })}
      </button>
    </h3>
    {#each isOpen ? turns : [] as { seat, title, piece, events }, index (index)}
      <div
        class={['turn', { missed: missed.has(events[0]) }]}
        style:--seat={seat === undefined ? undefined : seatColour(seat)}
      >
        {#if seat !== undefined || title}
          <p class="row">
            {#if seat !== undefined}
              <Medal {seat} person={names[seat]} />
              <bdi class="clip">{names[seat].isYou ? t('log-you') : names[seat]}</bdi>
            {/if}
            {#if piece}<ui.Picture {piece} view={lasting} isSmall />{/if}
            {#if title}<span>{title}</span>{/if}
          </p>
        {/if}
        <ul>
          {#each events as event, at (at)}
            <LogLine {event} {ui} view={lasting} {names} isHit={hits.has(event)} />
          {/each}
        </ul>
      </div>
    {/each}
  {:else}
    <p class="soft">{t('none-yet')}</p>
  {/each}
</Scroller>

<style>
  h3 button {
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: 100%;
    padding-block: 0.35em;
    color: var(--soft);
    font-size: var(--small);
    outline-offset: -3px;
  }
  h3 button::before,
  h3 button::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
  [aria-expanded='false'] {
    text-decoration-line: underline;
    text-decoration-style: dotted;
  }
  .turn {
    margin-bottom: 0.3em;
    padding: 0.15em 0.35em;
    border-inline-start: 3px solid var(--seat, var(--line));
    border-radius: 0.2em;
  }
  .missed {
    background: var(--noted);
  }
  .row {
    gap: 0.35em;
    font-weight: 600;
  }
  .row span {
    flex: none;
  }
</style>
