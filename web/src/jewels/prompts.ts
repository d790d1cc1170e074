/** The dock's buttons and prompts that both games have. */
import { t } from '../lib/i18n.svelte';
import type { Action, Prompt } from '../table/actions';
import type { Host } from '../table/contract';
import type { JewelComposer } from './composer.svelte';

export function action(
  composer: JewelComposer,
  host: Host,
  move: string,
  label: string,
  rest: Partial<Action>,
): Action {
  const continues = composer.phase !== 'act';
  const run = () => host.play([move], continues);
  return { id: move, label, run, refusal: composer.whyNot(move), ...rest };
}

/** The purchase with the least gold, and the way to spend more if there is one. */
export function purchaseActions(composer: JewelComposer, host: Host, move: string, label: string) {
  const asks = composer.aids.outcomes[move]?.asks_how_to_pay;
  const run = () => host.play(asks ? [move, 'pay'] : [move], composer.phase !== 'act');
  return {
    withGold: asks ? [action(composer, host, move, t('sp-spend-gold'), { id: 'spend gold' })] : [],
    buy: action(composer, host, move, label, { kind: 'confirm', key: 'B', run }),
  };
}

export function returnPrompt(composer: JewelComposer, host: Host): Prompt {
  const moves = composer.tokens.map((token) => `return ${token}`);
  const text = t('sp-must-return', { count: composer.excess });
  const refusal =
    moves.length < composer.excess
      ? t('sp-choose-more', { count: composer.excess - moves.length })
      : undefined;
  const run = () => host.play(moves, true);
  return {
    text,
    actions: [{ id: 'return', label: t('sp-return'), kind: 'confirm', run, refusal }],
  };
}

export const passPrompt = (composer: JewelComposer, host: Host): Prompt => ({
  text: t('sp-must-pass'),
  actions: [action(composer, host, 'pass', t('sp-pass'), { kind: 'offer' })],
});
