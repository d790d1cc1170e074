import { beforeEach, expect, test, vi } from 'vitest';
import { server } from './api';
import { asPlayer, asVisitor, knownGuest, switchGuest } from './guest';

let asked: Request[];

function answerWith(answer: (request: Request) => Response | Promise<Response>) {
  vi.stubGlobal('fetch', async (request: Request) => (asked.push(request), answer(request)));
}

const reply = (text: string, type: string, status = 200) =>
  new Response(text, { status, headers: { 'content-type': type } });
const json = (data: object, status = 200) =>
  reply(JSON.stringify(data), 'application/json', status);
const hang = ({ signal }: Request) =>
  new Promise<Response>((_, fail) => signal.addEventListener('abort', fail));
const pathOf = (request: Request) => new URL(request.url).pathname;

beforeEach(() => {
  asked = [];
  switchGuest(null);
});

test('a call fills in its route, and sends only the tokens that it has', async () => {
  answerWith(() => reply('game: splendor', 'text/plain'));
  const call = { path: { table_id: 'a/b' }, query: { since: 3 }, token: 'seat' };
  expect(await server.get('/api/tables/{table_id}/record', call)).toBe('game: splendor');
  expect(asked[0].url).toBe(`${location.origin}/api/tables/a%2Fb/record?since=3`);
  expect([...asked[0].headers.values()]).toEqual(['Bearer seat']);
});

test.each([
  ['a refusal', () => json({ code: 'muted' }, 403), 'muted'],
  ['a proxy’s error', () => reply('Bad gateway', 'text/plain', 502), 'offline'],
  ['a hotel’s page', () => reply('<p>Log in', 'text/html'), 'offline'],
  ['half an answer', () => reply('{"now"', 'application/json'), 'offline'],
  ['silence', hang, 'offline'],
])('%s fails with its code', async (_, answer, code) => {
  answerWith(answer);
  await expect(server.get('/api/health', { patience: 200 })).rejects.toMatchObject({ code });
});

test('a caller can hang up', async () => {
  const caller = new AbortController();
  answerWith((request) => (queueMicrotask(() => caller.abort()), hang(request)));
  const call = server.get('/api/health', { signal: caller.signal });
  await expect(call).rejects.toMatchObject({ code: 'cancelled' });
});

test('a device that was signed out becomes a new player only when its owner says so', async () => {
  switchGuest({ id: 'dana', token: 'revoked', name: 'Dana' });
  answerWith((request) => {
    if (pathOf(request) === '/api/guests') return json({ id: 'new', token: 'fresh', name: null });
    const isRevoked = request.headers.get('Regalia-Guest') === 'revoked';
    return isRevoked ? json({ code: 'bad-guest' }, 401) : json({});
  });
  await asVisitor.get('/api/tournaments');
  await expect(asPlayer.get('/api/me')).rejects.toMatchObject({ code: 'signed-out' });
  expect(asked.map(pathOf)).not.toContain('/api/guests');
  switchGuest(null);
  await Promise.all([asPlayer.get('/api/me'), asPlayer.get('/api/practice')]);
  expect(knownGuest()?.id).toBe('new');
  expect(asked.filter((request) => pathOf(request) === '/api/guests')).toHaveLength(1);
});
