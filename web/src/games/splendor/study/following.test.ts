import { expect, test } from 'vitest';
import { FOLLOWING } from './following';

test('a mended card trades places with the other in all later entries, and no noble does', () => {
  const later = [['deal 2'], ['deal noble 1'], ['reserve deck 1'], ['buy 1', 'pay'], ['move 12 1']];
  expect(FOLLOWING.adapt!(later, ['deal 1'], ['deal 2'])).toEqual([
    ['deal 1'],
    ['deal noble 1'],
    ['reserve deck 1'],
    ['buy 2', 'pay'],
    ['move 12 2'],
  ]);
  expect(FOLLOWING.adapt!(later, ['buy 1'], ['buy 2'])).toBe(later);
});
