import { afterEach, expect, test, vi } from 'vitest';
import { Supervisor } from './supervisor';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a worker that cannot be loaded is given up only while there is a network', async () => {
  vi.useFakeTimers();
  const browser = { onLine: false, serviceWorker: { controller: { scriptURL: '/notices.js' } } };
  vi.stubGlobal('navigator', browser);
  const make = () => {
    const fail = () => worker.onerror?.({} as ErrorEvent);
    const worker: Worker = {
      addEventListener() {},
      postMessage: () => setTimeout(fail),
      terminate() {},
    } as never;
    return worker;
  };
  const stops: string[] = [];
  void new Supervisor({
    make,
    start: async () => {},
    onstop: (_, stop) => stops.push(stop),
  }).wake();

  await vi.advanceTimersByTimeAsync(60_000);
  expect(new Set(stops.splice(0))).toEqual(new Set(['not-started']));
  browser.onLine = true;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(stops).toEqual(['not-started', 'not-started', 'given-up']);
});
