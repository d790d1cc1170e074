import { beforeAll, expect, test } from 'vitest';
import type { Token } from '../../jewels/types';
import { loadGameMessages } from '..';
import { Person } from '../../lib/person';
import type { Host, Scene } from '../../table/contract';
import { looking } from '../../table/looking.svelte';
import { elementOf, withoutMarks } from '../../testing';
import { Composer } from './composer.svelte';
import { useCatalog } from './pieces';
import { promptOf } from './prompts';
import type { Aids, Catalog, View } from './types';

function table(legalMoves: string[], view: object = {}, aids: object = {}) {
  const played: [string[], boolean | undefined][] = [];
  const scene = {
    view: {
      seat: 0,
      phase: 'act',
      market: [[17]],
      players: [{ tokens: { red: 9, gold: 3 } }],
      ...view,
    },
    aids: { refusals: {}, outcomes: {}, prices: [{}], ...aids },
  } as unknown as Scene<View, Aids>;
  const host = {
    legalMoves,
    names: [new Person('P')],
    play: (moves, continues) => void played.push([moves, continues]),
  } as Host;
  const composer = new Composer(
    () => scene,
    () => host,
  );
  const take = (...tokens: Token[]) =>
    tokens.forEach((token) => composer.tapBank(token, elementOf(`token:${token}`)));
  const press = (id: string) =>
    promptOf(composer, host)
      .actions.find((action) => action.id === id)!
      .run();
  return { composer, take, press, played, prompt: () => promptOf(composer, host) };
}

beforeAll(async () => {
  useCatalog({ limits: { tokens: 10 }, cards: Array(90).fill({}) } as Catalog);
  await loadGameMessages('splendor');
});

test('gems are chosen in any order, and played in the engine’s', () => {
  const { take, press, played } = table(['take white green red']);
  take('red', 'white', 'green');
  press('take white green red');
  expect(played).toEqual([[['take white green red'], false]]);
});

test('a gem that does not fit is refused with the engine’s reason', () => {
  const refusals = { 'take red red': { code: 'pile-small', details: { count: 3 } } };
  const { take, prompt, composer } = table(['take white green red'], {}, { refusals });
  take('red', 'red');
  expect([withoutMarks(prompt().warning), composer.tokens]).toEqual([
    expect.stringContaining('has 3'),
    [],
  ]);
});

test('cancelling a card goes back to the gems chosen before it', () => {
  const { take, composer } = table(['take red red', 'reserve 17']);
  take('red');
  composer.tap(elementOf('card:17'));
  composer.cancel();
  expect([composer.focus, composer.tokens]).toEqual([null, ['red']]);
});

test('buying pays at once, and spending gold is a choice of its own', () => {
  const outcomes = { 'buy 17': { pays: { red: 3 }, asks_how_to_pay: true, nobles: [] } };
  const { composer, press, played } = table(['buy 17'], {}, { outcomes });
  composer.tap(elementOf('card:17'));
  press('buy 17');
  press('spend gold');
  expect(played.map(([moves]) => moves)).toEqual([['buy 17', 'pay'], ['buy 17']]);
});

test('tokens to return survive a look at a card, and go back with the take', () => {
  const { composer, press, played } = table(['return red', 'return gold'], { phase: 'return' });
  composer.tapOwn('red');
  composer.tap(elementOf('card:17'));
  composer.tapOwn('gold');
  press('return');
  expect([looking.at?.piece, played]).toEqual(['card:17', [[['return red', 'return gold'], true]]]);
});
