<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import ActionBar from '../../table/ActionBar.svelte';
  import type { BoardSession } from '../contract';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Composer } from './composer.svelte';
  import { messageId, moveLabel, type Move } from './moves';
  import { districtName } from './pieces';
  import { aboutPlace } from './standing';
  import type { View } from './types';

  type Props = { session: BoardSession; view: View; composer: Composer; news: string };
  let { session, view, composer, news }: Props = $props();

  const DECLINING = ['decline', 'end', 'refuse'];
  const isActive = $derived(composer.moves.length > 0);
  const hasChosen = $derived(composer.ready.some((move) => move.place));

  function question(): string {
    const { step, target, card, count } = view.agenda[0];
    const subject = card ?? view.site ?? view.aside[0];
    const facts = { name: session.names[target], card: subject ? districtName(subject) : '' };
    if (step !== 'turn' && !(step === 'build-at-once' && composer.verb)) {
      const id = composer.verb === 'sign' ? 'sign' : step;
      return t(`ci-ask-${id}`, { ...facts, count: count ?? 0 });
    }
    if (composer.verb) return t(`ci-ask-${messageId(composer.verb)}`);
    if (!view.turn.gathered) return t('ci-ask-gather');
    return composer.aimed.length ? t('ci-ask-build') : t('ci-ask-finish');
  }

  const prompt = $derived.by(() => {
    if (composer.focus) return aboutPlace(view, composer.focus, session.names);
    return isActive ? question() : news;
  });

  function isMain(move: Move): boolean {
    if (hasChosen || move.verb.startsWith('gather')) return true;
    const isAllThereIs = composer.moves.length === 1;
    return isAllThereIs || (composer.step !== 'turn' && !DECLINING.includes(move.verb));
  }

  const powers = $derived.by(() => {
    if (composer.verb) return [];
    if (composer.step !== 'turn') return composer.powers.filter((verb) => verb !== 'keep');
    const isNecropolis = composer.focus === 'hand:necropolis';
    return composer.powers.filter(
      (verb) => !hasChosen || (isNecropolis && verb === 'use necropolis'),
    );
  });
  const isLast = (move: Move) => DECLINING.includes(move.verb);
</script>

{#snippet button(move: Move)}
  <button
    class={['button', { primary: isMain(move) }]}
    data-move={move.text}
    onclick={() => session.play(...composer.withGains(move))}
  >
    {moveLabel(move, view, session.names)}
  </button>
{/snippet}

<ActionBar {prompt} {isActive}>
  {#each composer.ready.filter((move) => !isLast(move)) as move (move.text)}
    {@render button(move)}
  {/each}
  {#each powers as verb (verb)}
    <button class="button" data-power={verb} onclick={() => composer.aim(verb)}>
      {t(`ci-aim-${messageId(verb)}`)}
    </button>
  {/each}
  {#each composer.ready.filter(isLast) as move (move.text)}{@render button(move)}{/each}
  {#if composer.canCancel}
    <IconButton icon="close" label={t('cancel')} onclick={() => composer.clear()} />
  {/if}
</ActionBar>
