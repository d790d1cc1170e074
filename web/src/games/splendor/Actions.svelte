<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import ActionBar from '../../table/ActionBar.svelte';
  import type { BoardSession } from '../contract';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Composer } from './composer.svelte';
  import GemIcon from './GemIcon.svelte';
  import { cardLabel, countsText, gemName, nobleLabel, priceText, tally } from './pieces';
  import { GEMS, type Gem, type View } from './types';

  interface Props {
    session: BoardSession;
    view: View;
    composer: Composer;
    news: string;
  }
  let { session, view, composer, news }: Props = $props();

  interface Step {
    prompt: string;
    /** The first legal one is the main button. */
    buttons?: { label: string; moves: string[]; isReady?: boolean }[];
  }

  const button = (label: string, move: string) => ({
    label,
    moves: [move],
    isReady: composer.allows(move),
  });

  function takeStep(): Step {
    const tokens = countsText(tally(composer.tokens));
    const excess = Math.max(0, composer.excess(composer.tokens.length));
    const isCramped = view.options.strict_limit && composer.excess(3) > 0;
    const prompt = composer.allows(composer.take)
      ? t('sp-taking', { tokens, excess })
      : t(isCramped ? 'sp-take-what-fits' : 'sp-take-more');
    return { prompt, buttons: [button(t('sp-take'), composer.take)] };
  }

  function cardStep(card: number): Step {
    const price = view.prices.find((own) => own.card === card);
    const buttons = [button(t('sp-buy'), `buy ${card}`)];
    if (view.market.flat().includes(card)) buttons.push(button(t('sp-reserve'), `reserve ${card}`));
    return { prompt: price ? priceText(price) : cardLabel(card), buttons };
  }

  function returnStep(): Step {
    const moves = composer.tokens.map((token) => `return ${token}`);
    const count = composer.excess();
    return {
      prompt: t('sp-must-return', { count }),
      buttons: [{ label: t('sp-return'), moves, isReady: moves.length === count }],
    };
  }

  const step = $derived.by((): Step => {
    const { selection, isActive } = composer;
    if (isActive && view.phase === 'return') return returnStep();
    if (isActive && view.purchase) {
      const prompt = t('sp-paying', { payment: countsText(view.purchase.payment) });
      return { prompt, buttons: [button(t('sp-pay'), 'pay')] };
    }
    if (isActive && view.phase === 'noble') {
      const chosen = selection?.kind === 'noble' ? selection.noble : 0;
      return {
        prompt: t('sp-choose-noble'),
        buttons: [button(t('sp-receive'), `noble ${chosen}`)],
      };
    }
    switch (selection?.kind) {
      case 'tokens':
        return takeStep();
      case 'card':
        return cardStep(selection.card);
      case 'noble':
        return { prompt: nobleLabel(selection.noble) };
      case 'deck': {
        const { level } = selection;
        return {
          prompt: t('sp-reserve-deck', { level }),
          buttons: [button(t('sp-reserve'), `reserve deck ${level}`)],
        };
      }
    }
    if (composer.allows('pass'))
      return { prompt: t('sp-must-pass'), buttons: [button(t('sp-pass'), 'pass')] };
    const lastRound = view.last_round ? t('sp-last-round') : '';
    return {
      prompt: [news, lastRound, isActive ? t('sp-choose-action') : ''].filter(Boolean).join(' '),
    };
  });

  const main = $derived(step.buttons?.find((own) => own.isReady));
  const keepable = $derived(GEMS.filter((gem: Gem) => composer.allows(`keep ${gem}`)));
</script>

<ActionBar prompt={step.prompt} isActive={composer.isActive}>
  {#each keepable as gem (gem)}
    {const label = $derived(t('sp-keep', { gem: gemName(gem) }))}
    <button
      class="button keep"
      data-keep={gem}
      aria-label={label}
      title={label}
      onclick={() => session.play(`keep ${gem}`)}
    >
      <GemIcon {gem} />
    </button>
  {/each}
  {#each (view.seat !== null && step.buttons) || [] as own (own.label)}
    <button
      class={['button', { primary: own === main }]}
      disabled={!own.isReady}
      data-move={own.moves[0]}
      onclick={() => session.play(...own.moves)}
    >
      {own.label}
    </button>
  {/each}
  {#if composer.selection}<IconButton
      icon="close"
      label={t('cancel')}
      onclick={() => (composer.selection = null)}
    />{/if}
</ActionBar>

<style>
  .keep {
    font-size: 22px;
  }
</style>
