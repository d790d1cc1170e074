import { t } from '../../../lib/i18n.svelte';
import type { StudyUi, Tip } from '../../contract';
import { moveLabel, readMove } from '../moves';
import { characterName, districtName } from '../pieces';
import type { View } from '../types';
import Rules from './Rules.svelte';
import Strategy from './Strategy.svelte';

function describeMove(text: string, view: View, names: string[]): string {
  const move = readMove(text, view.to_move);
  if (move.verb.startsWith('gather')) return t(`ci-move-${move.verb.replace(' ', '-')}`);
  const action = moveLabel(move, view, names);
  if (!move.area || !move.place) return action;
  const [name] = move.place.split(':').at(-1)!.split(' ');
  if (move.area === 'seat') return t('ci-move-on', { action, subject: names[move.number!] });
  const subject = move.area === 'role' ? characterName(name) : districtName(name);
  return move.area === 'city' && move.number !== undefined
    ? t('ci-move-at', { action, subject, name: names[move.number] })
    : t('ci-move-on', { action, subject });
}

function piecesOf(text: string, view: View): string[] {
  const { place, verb } = readMove(text, view.to_move);
  if (!place) {
    const spot = verb.includes('card') ? 'hand' : 'coins';
    return [`[data-move="${text}"]`, `[data-spot="${spot}-${view.to_move}"]`];
  }
  const places = [place, place.replace('role:', 'rank:')];
  return [...places.map((own) => `[data-place="${own}"]`), `[data-power="${verb}"]`];
}

/** Cities that are nearly built, so that the game takes two or three rounds. */
const position = {
  game: 'citadels',
  options: { city_size: 7 },
  players: [
    {
      coins: 3,
      hand: ['church', 'prison', 'manor', 'tavern'],
      city: ['castle', 'temple', 'market', 'docks', 'keep'],
    },
    { coins: 2, hand: ['harbor', 'temple'], city: ['manor', 'tavern', 'church', 'prison'] },
    { coins: 4, hand: ['palace'], city: ['watchtower', 'market', 'monastery', 'manor'] },
    { coins: 1, hand: ['docks', 'castle'], city: ['fortress', 'tavern', 'trading-post'] },
  ],
};

const can = (start: RegExp) => (_: View, legal: string[]) => legal.some((move) => start.test(move));

const tips: Tip[] = [
  { id: 'ci-goal', applies: () => true, about: '.own .city' },
  { id: 'ci-draft', applies: can(/^pick/), about: '.offers' },
  { id: 'ci-calling', applies: can(/^gather/), about: '[aria-current="step"]' },
  { id: 'ci-gather', applies: can(/^gather/), about: '[data-move^="gather"]' },
  { id: 'ci-power', applies: can(/^(kill|rob|swap|destroy)/), about: '[data-power]' },
  { id: 'ci-build', applies: can(/^build/), about: '.cards .target' },
  { id: 'ci-income', applies: can(/^income/), about: '[data-move="income"]' },
  { id: 'ci-guess', applies: (view: View) => view.round > 1, about: '.suspects' },
  { id: 'ci-end', applies: (view: View) => view.players[0].size > 5 },
];

export default {
  Rules,
  Strategy,
  lesson: { position, tips },
  describeMove,
  piecesOf,
} satisfies StudyUi;
