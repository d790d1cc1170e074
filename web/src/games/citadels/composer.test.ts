import { beforeAll, expect, test } from 'vitest';
import { loadMessages } from '../../lib/i18n.svelte';
import { Person } from '../../lib/person';
import type { Host, Scene } from '../../table/contract';
import { elementOf } from '../../testing';
import { Composer } from './composer.svelte';
import { useCatalog } from './pieces';
import { promptOf } from './prompts';
import type { Aids, Catalog, View } from './types';

function table(step: string, legalMoves: string[], aids: object = {}, view: object = {}) {
  const played: string[][] = [];
  const scene = {
    view: {
      ...{
        seat: 0,
        called: 1,
        agenda: [{ step, target: 1 }],
        aside: [],
        amounts: {},
        turn: { gathered: true },
      },
      ...{
        options: { edition: 'classic', characters: ['king'] },
        players: [{ coins: 1 }],
        ...view,
      },
    },
    aids: {
      refusals: {},
      several: {},
      forfeits: {},
      gains: [],
      cautions: {},
      yields: {},
      prices: {},
      ...aids,
    },
  } as unknown as Scene<View, Aids>;
  const host = {
    legalMoves,
    names: ['P', 'Q', 'R'].map((name) => new Person(name)),
    play: (moves) => void played.push(moves),
  } as Host;
  const composer = new Composer(
    () => scene,
    () => host,
  );
  const actions = () => promptOf(composer, host)!.actions;
  const tap = (...places: string[]) =>
    places.forEach((place) => composer.tap(place, elementOf(place)));
  const press = (id: string) =>
    actions()
      .find((action) => action.id === id)!
      .run();
  return { composer, tap, press, played, ids: () => actions().map((action) => action.id) };
}

beforeAll(async () => {
  const district = { colour: 'blue', cost: 2 };
  const districts = { temple: district, church: district };
  useCatalog({ editions: { classic: { districts, characters: {} } } } as unknown as Catalog);
  await loadMessages('citadels');
});

const withIncome = {
  forfeits: { end: ['income', 'build temple'] },
  gains: ['income'],
  yields: { income: { coins: 2, cards: 0, kept: 0 } },
};

test.each([
  ['end anyway', ['end']],
  ['end with the gold', ['income', 'end']],
])('ending asks first when something is left, and "%s" plays only what it says', (id, moves) => {
  const { press, played, ids } = table('turn', ['build temple', 'income', 'end'], withIncome);
  press('end');
  expect([played, ids()]).toEqual([[], ['go back', 'end anyway', 'end with the gold']]);
  press(id);
  expect(played).toEqual([moves]);
});

test('twins are chosen one by one, and redrawn as one gesture', () => {
  const several = { redraw: { least: 1, most: 3 } };
  const { tap, press, played } = table('turn', ['redraw temple', 'redraw church'], { several });
  tap('hand:temple#0');
  press('aim redraw');
  tap('hand:temple#1', 'hand:church#0', 'hand:church#0');
  press('several redraw');
  expect(played).toEqual([['redraw temple', 'redraw temple', 'done']]);
});

test('a card of the hand never stands for the Wizard’s new one', () => {
  const { tap, composer, ids } = table(
    'build-at-once',
    ['keep church', 'build church'],
    {},
    { aside: ['church'] },
  );
  tap('hand:church#0', 'hand:temple#0');
  expect([composer.focus, ids()]).toEqual([null, ['keep church', 'build church']]);
});

test('the Cardinal chooses a card and then a lender', () => {
  const { tap, press, ids } = table('turn', [
    'borrow 1 temple',
    'borrow 2 temple',
    'borrow 2 church',
  ]);
  tap('hand:temple#0');
  press('aim borrow');
  tap('seat:2');
  expect(ids()).toEqual(['borrow 2 temple']);
});

test('a look at another piece keeps the target', () => {
  const { tap, composer } = table('turn', ['destroy 1 temple']);
  tap('city:1:temple#0', 'city:2:church#0', 'hand:church#0');
  expect(composer.focus).toBe('city:1:temple#0');
});
