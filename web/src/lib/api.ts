import { BASE } from './base';
import { door } from './door.svelte';
import type { Refusal, ServerInfo } from './types';

export class ApiError extends Error implements Refusal {
  constructor(
    readonly code: string,
    readonly details: Refusal['details'] = {},
    message = '',
  ) {
    super(message);
  }
}

interface Call {
  method?: string;
  body?: unknown;
  token?: string;
  guest?: string;
  /** In milliseconds, for work that takes longer than a request should. */
  patience?: number;
}

const PATIENCE_MS = 10_000;

export async function request(path: string, call: Call = {}): Promise<Response> {
  const headers: Record<string, string> = {};
  if (call.token) headers.Authorization = `Bearer ${call.token}`;
  if (call.guest) headers['Regalia-Guest'] = call.guest;
  const response = await fetch(`${BASE}api${path}`, {
    method: call.method ?? (call.body ? 'POST' : 'GET'),
    body: call.body ? JSON.stringify(call.body) : undefined,
    headers,
    signal: AbortSignal.timeout(call.patience ?? PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  if (refusal?.code === 'club-only') door.isShut = true;
  throw new ApiError(refusal?.code ?? 'offline', refusal?.details, refusal?.message);
}

export async function api<T = unknown>(path: string, call: Call = {}): Promise<T> {
  return (await request(path, call)).json();
}

/** Makes a retry safe. `crypto.randomUUID` would not do: plain HTTP lacks it. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

let info: Promise<ServerInfo> | undefined;

export function serverInfo(): Promise<ServerInfo> {
  info ??= api<ServerInfo>('/games').catch((error) => {
    info = undefined;
    throw error;
  });
  return info;
}
