<!-- The character whose turn it is, with what it has done and may still do; in a draft, its order. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { Host, Scene } from '../../table/contract';
  import Medal from '../../table/Medal.svelte';
  import Icon from '../../ui/Icon.svelte';
  import CharacterCard from './art/CharacterCard.svelte';
  import Face from './art/Face.svelte';
  import Token from './art/Token.svelte';
  import type { Composer } from './composer.svelte';
  import Count from './Count.svelte';
  import { passedOn } from './events';
  import { labelOf, ruleOf } from './pieces';
  import type { Aids, CitadelsEvent, View } from './types';

  let { scene, host, composer }: { scene: Scene<View, Aids>; host: Host; composer: Composer } =
    $props();

  const { view, aids } = $derived(scene);
  const { edition, characters } = $derived(view.options);
  const pickers = $derived(
    view.agenda.filter(({ step }) => step === 'pick').map(({ seat }) => seat),
  );
  const passed = $derived(
    pickers.length && !composer.moves.length
      ? passedOn(scene.log as CitadelsEvent[], view.seat)
      : [],
  );
  const character = $derived.by(() => {
    if (aids.turn) return characters[view.called - 1];
    const considered = composer.focus?.match(/^role:([^#]+)/)?.[1];
    return considered ?? view.players[view.seat ?? -1]?.characters.at(-1);
  });
  const piece = $derived(`character:${character}`);

  const chores = $derived.by(() => {
    const { turn } = aids;
    if (!turn) return [];
    const builds = { count: n(turn.builds), limit: n(turn.build_limit) };
    return [
      { text: t('ci-chore-gather'), isDone: turn.has_gathered },
      (turn.income || turn.has_taken_income) && {
        text: t('ci-chore-income'),
        isDone: turn.has_taken_income,
      },
      turn.build_limit && {
        text: t(turn.build_limit > 1 ? 'ci-chore-builds' : 'ci-chore-build', builds),
        isDone: turn.builds >= turn.build_limit,
      },
      (turn.may_use_power || turn.has_used_power) && {
        text: t('ci-chore-power'),
        isDone: !turn.may_use_power,
      },
    ].filter((chore) => typeof chore === 'object' && chore !== null);
  });
</script>

{#if character}
  <button class="portrait piece layer" data-piece={piece} data-looks tabindex="-1">
    <span class="unseen">{labelOf(edition, piece)}</span>
    <CharacterCard {edition} {character} spot="stage" />
  </button>
{:else}
  <span class="portrait back layer" aria-hidden="true"><Token name="crown" /></span>
{/if}

<section class="facts layer" aria-label={t('ci-this-turn')}>
  {#if character}
    <p class="about">
      {#if aids.turn}<strong>
          <Medal seat={view.turn.seat} /> <bdi class="clip">{host.names[view.turn.seat]}</bdi>
        </strong>{/if}
      {ruleOf(edition, piece)}
    </p>
  {/if}
  <ul>
    {#each chores as { text, isDone } (text)}
      <li class={['chore', { isDone }]}>
        <span class="tick">
          {#if isDone}<Icon name="check" />{/if}
        </span>{text}
        <span class="unseen">{t(isDone ? 'ci-chore-done' : 'ci-chore-open')}</span>
      </li>
    {/each}
    {#if passed.length}
      <li>
        {t('ci-passed-on')}
        {#each passed as passedCharacter (passedCharacter)}<span
            class="passed"
            data-piece="character:{passedCharacter}"
          >
            <Face {edition} character={passedCharacter} />
          </span>{/each}
      </li>
    {/if}
    {#if pickers.length > 1}
      <li class={{ optional: passed.length }}>
        {t('ci-picks-next')}
        <span class="unseen">
          {pickers
            .slice(1)
            .map((seat) => host.names[seat])
            .join(', ')}
        </span>
        {#each pickers.slice(1) as seat, index (index)}<Medal {seat} />{/each}
      </li>
    {/if}
  </ul>
</section>

<p class="supply layer">
  <Count token="coin" label={t('ci-bank')} spot="bank" />
  <Count
    token="cards"
    text={n(view.deck_size)}
    label={t('ci-deck', { count: view.deck_size })}
    spot="deck"
  />
  {#if view.tax_pot}<Count
      token="robbed"
      text={n(view.tax_pot)}
      label={t('ci-tax-pot', { count: view.tax_pot })}
    />{/if}
</p>

<style>
  .portrait {
    grid-area: portrait;
    align-self: end;
    width: 5.4em;
    height: 7.2em;
    --name-size: max(12px, 1em);
  }

  .back {
    display: grid;
    place-items: center;
    border: 1.5px solid var(--gold);
    border-radius: 6px;
    background: var(--night) repeating-linear-gradient(45deg, #fff1 0 1px, #0000 0 8px);
  }
  .back > :global(span) {
    font-size: 2em;
  }
  .facts,
  .supply {
    color: #fff;
    font-size: var(--small);
  }
  .facts {
    grid-area: facts;
    align-self: center;
    min-width: 0;
  }
  .about,
  .optional {
    display: none;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.7em;
    min-height: 1.4em;
  }
  li,
  .supply {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.22em;
  }
  li {
    flex-wrap: wrap;
  }
  .supply {
    grid-area: supply;
    column-gap: 0.55em;
    justify-content: center;
  }
  .tick {
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border: 1.5px solid var(--gold);
    border-radius: 50%;
    font-size: 0.58em;
  }
  .isDone {
    color: #cfd8d6;
  }
  .isDone .tick {
    border-color: var(--go);
    background: var(--go);
    color: var(--night);
  }
  .passed {
    font-size: 1.4em;
  }
  @media (height < 700px) {
    :global(.upright) .portrait {
      width: 4.8em;
      height: 6.4em;
    }
  }
  :global(.desk) .portrait {
    width: 10em;
    height: 13.9em;
    --name-size: 1.3em;
  }
  :global(.desk) .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    align-self: stretch;
    gap: 0.5em;
    font-size: max(12px, 0.92em);
  }
  :global(.desk) .about {
    display: block;
  }
  :global(.desk) .optional {
    display: flex;
  }
  :global(.desk) strong {
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin-bottom: 0.2em;
  }
  :global(.desk) .supply {
    gap: 0.8em;
    margin-bottom: 1.2em;
    font-size: 1.15em;
  }
  :global(.desk) .supply :global(.count) {
    flex-direction: column;
  }
  :global(.desk) .supply :global(.count > :first-child) {
    font-size: 2.6em;
  }
  :global(.desk) ul {
    flex-direction: column;
  }
</style>
