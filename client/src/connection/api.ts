import type { Id } from '@cantina/shared/engine/records.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { hostKeyHeader, pageHeader } from '@cantina/shared/protocol/messages.ts';
import { recall } from '../ui/storage.ts';

/** Where the app is served from, which may be under a proxy's path. */
export function ownAddress(): string {
  return new URL('.', location.href).href;
}

export function pageHeaders(): Record<string, string> {
  const key = recall<string>('host', '');
  return key ? { [pageHeader]: '1', [hostKeyHeader]: key } : { [pageHeader]: '1' };
}

export function refusalFrom(body: string): Error {
  try {
    const { code, message, ...details } = JSON.parse(body).error;
    return Object.assign(new Refusal(code, message), details);
  } catch {
    // A tunnel or proxy answered in the server's place.
    return new Error('The server cannot be reached.');
  }
}

export class Api {
  constructor(
    private readonly root: string,
    private readonly key?: string,
  ) {}

  static of(table: Id, key: string): Api {
    return new Api(`api/tables/${encodeURIComponent(table)}`, key);
  }

  async fetch(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
    const response = await fetch(this.root + path, {
      method,
      headers: {
        ...pageHeaders(),
        ...(this.key && { authorization: `Bearer ${encodeURIComponent(this.key)}` }),
      },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal,
    });
    if (!response.ok) throw refusalFrom(await response.text());
    return response;
  }

  async get<T>(path: string): Promise<T> {
    return (await this.fetch('GET', path)).json();
  }

  async post<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
    return (await this.fetch('POST', path, body, signal)).json();
  }

  async picture(hash: string): Promise<Blob> {
    return (await this.fetch('GET', `/pictures/${hash}`)).blob();
  }
}

export const lobby = new Api('api');
