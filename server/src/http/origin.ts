import { refuse } from '@cantina/shared/engine/refusal.ts';
import { pageHeader } from '@cantina/shared/protocol/messages.ts';
import type { Call, Site } from './site.ts';

const hostOf = (url: string | null | undefined): string | undefined =>
  url && URL.canParse(url) ? new URL(url).host : undefined;

/** Any page in the host's browser can send a POST here, though it cannot read the reply. Scripts send no `Origin`. */
export function requireOwnOrigin(site: Site, { req }: Call): void {
  const origin = req.header('origin');
  if (origin === undefined || req.method === 'GET' || req.method === 'HEAD') return;
  // Behind a proxy that rewrites Host, these still tell. Another site's page can send neither.
  if (req.header('sec-fetch-site') === 'same-origin' || req.header(pageHeader)) return;
  const own = [
    req.header('host'),
    req.header('x-forwarded-host')?.split(',')[0]?.trim(),
    hostOf(site.hosting.addresses.publicUrl),
  ];
  const from = hostOf(origin);
  if (!from || !own.some((host) => host?.toLowerCase() === from))
    refuse('other-origin', 'That came from a page on another site, so it was refused.');
}
