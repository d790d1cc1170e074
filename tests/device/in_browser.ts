/**
 * A page's script, which also runs as its workers. It gives the page `run(role, program)`, which
 * runs Python in that role's worker.
 */

import { startPython, type Python, type Role } from '../../web/src/device/python';

let python: Promise<Python> | undefined;

async function runHere(role: Role, program: string) {
  try {
    python ??= startPython(role, new URL('device/', import.meta.url), (url) => fetch(url));
    return { value: (await python).runPython(program) };
  } catch (error) {
    return { error: String(error) };
  }
}

const workers: Partial<Record<Role, Worker>> = {};

function run(role: Role, program: string) {
  const worker = (workers[role] ??= new Worker(import.meta.url, { type: 'module' }));
  worker.postMessage([role, program]);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message ?? 'the worker did not start' });
  });
}

if ('document' in globalThis) Object.assign(globalThis, { run });
else onmessage = async ({ data: [role, program] }) => postMessage(await runHere(role, program));
