/** What the dock says and offers, for each state of a move being put together. */
import { isolated, listOf, t } from '../../lib/i18n.svelte';
import type { Action, Prompt } from '../../table/actions';
import type { Host } from '../../table/contract';
import { takeOf, type Composer } from './composer.svelte';
import { countsText, priceText, tally, total } from './pieces';

function action(
  composer: Composer,
  host: Host,
  move: string,
  label: string,
  rest: Partial<Action>,
): Action {
  const continues = composer.phase !== 'act';
  const run = () => host.play([move], continues);
  return { id: move, label, run, refusal: composer.whyNot(move), ...rest };
}

function takePrompt(composer: Composer, host: Host): Prompt {
  const { tokens, aids } = composer;
  const [move, pair] = [takeOf(tokens), takeOf([tokens[0], tokens[0]])];
  const actions = [action(composer, host, move, t('sp-take'), { kind: 'confirm', key: 'T' })];
  const offersPair = tokens.length === 1 && composer.allows(pair);
  if (offersPair)
    actions.unshift(action(composer, host, pair, t('sp-take-two'), { kind: 'offer' }));
  const returns = aids.outcomes[move]?.returns;
  const ifPair = offersPair && aids.outcomes[pair].returns;
  const text = composer.allows(move)
    ? t('sp-taking', { tokens: countsText(tally(tokens)) })
    : composer.whyNot(move)!;
  const warning = returns
    ? t('sp-will-return', { count: returns })
    : ifPair
      ? t('sp-pair-will-return', { count: ifPair })
      : '';
  return { text, warning, actions };
}

function reserveWarning({ aids }: Composer, move: string): string {
  const outcome = aids.outcomes[move];
  if (outcome?.returns) return t('sp-reserve-will-return', { count: outcome.returns });
  return outcome && !outcome.brings_gold ? t('sp-reserve-no-gold') : '';
}

function cardPrompt(composer: Composer, host: Host, card: number): Prompt {
  const { view, aids } = composer;
  const [buy, reserve] = [`buy ${card}`, `reserve ${card}`];
  const [outcome, price] = [aids.outcomes[buy], aids.prices[view.seat!][card]];
  const actions = [];
  if (outcome?.asks_how_to_pay) {
    actions.push(action(composer, host, buy, t('sp-spend-gold'), { id: 'spend gold' }));
  }
  if (view.market.flat().includes(card)) {
    actions.push(
      action(composer, host, reserve, t('sp-reserve'), {
        key: 'R',
        kind: outcome ? undefined : 'confirm',
      }),
    );
  }
  const run = () => host.play(outcome.asks_how_to_pay ? [buy, 'pay'] : [buy]);
  actions.push(action(composer, host, buy, t('sp-buy'), { kind: 'confirm', key: 'B', run }));
  const rivals = host.names.filter(
    (_, seat) => seat !== view.seat && aids.prices[seat][card]?.short === 0,
  );
  const sums = !outcome
    ? priceText(price)
    : total(outcome.pays)
      ? t('sp-you-pay', { tokens: countsText(outcome.pays) })
      : t('sp-price-free');
  const text = [
    sums,
    outcome?.nobles.length ? t('sp-noble-follows') : '',
    rivals.length
      ? t('sp-rivals-can-buy', { names: listOf(rivals.map(isolated)), count: rivals.length })
      : '',
  ];
  return { text: text.join(' '), warning: reserveWarning(composer, reserve), actions };
}

function deckPrompt(composer: Composer, host: Host, level: number): Prompt {
  const move = `reserve deck ${level}`;
  return {
    text: t('sp-reserve-deck', { level }),
    warning: composer.whyNot(move) ?? reserveWarning(composer, move),
    actions: [action(composer, host, move, t('sp-reserve'), { kind: 'confirm', key: 'R' })],
  };
}

function returnPrompt(composer: Composer, host: Host): Prompt {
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

function payPrompt(composer: Composer, host: Host): Prompt {
  const { payment } = composer.view.purchase!;
  return {
    text: t('sp-paying', { payment: countsText(payment) }),
    actions: [action(composer, host, 'pay', t('sp-pay'), { kind: 'confirm' })],
  };
}

function noblePrompt(composer: Composer, host: Host): Prompt {
  const move = composer.focus?.replace(':', ' ');
  const actions = move ? [action(composer, host, move, t('sp-receive'), { kind: 'confirm' })] : [];
  return { text: t('sp-choose-noble'), actions };
}

function actPrompt(composer: Composer, host: Host): Prompt {
  const [kind, id] = composer.focus?.split(':') ?? [];
  if (kind) return (kind === 'card' ? cardPrompt : deckPrompt)(composer, host, Number(id));
  if (composer.tokens.length) return takePrompt(composer, host);
  if (!composer.allows('pass')) return { text: t('sp-choose-action'), actions: [] };
  return {
    text: t('sp-must-pass'),
    actions: [action(composer, host, 'pass', t('sp-pass'), { kind: 'offer' })],
  };
}

const PROMPTS = { act: actPrompt, return: returnPrompt, pay: payPrompt, noble: noblePrompt };

export function promptOf(composer: Composer, host: Host): Prompt {
  const { phase, focus, tokens, refusal } = composer;
  if (!phase || !(phase in PROMPTS)) return { text: host.title, actions: [] };
  const prompt = PROMPTS[phase as keyof typeof PROMPTS](composer, host);
  const unfinished = phase === 'act' ? undefined : host.takeBack;
  const cancel = focus || tokens.length ? () => composer.cancel() : unfinished;
  return { ...prompt, warning: refusal || prompt.warning, cancel };
}
