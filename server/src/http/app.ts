import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { secureHeaders } from 'hono/secure-headers';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { ownerRoutes } from '../cluster/routing.ts';
import { logger, problemOf } from '../report.ts';
import { hostRoutes } from './host-routes.ts';
import { lobbyRoutes } from './lobby.ts';
import { requireOwnOrigin } from './origin.ts';
import type { Env, Site } from './site.ts';
import { tableRoutes } from './table-routes.ts';

/** Any other refusal is the rules saying no: 422. */
const statuses: Record<string, ContentfulStatusCode> = {
  malformed: 400,
  'unknown-intent': 400,
  'unknown-ruleset': 400,
  'bad-key': 401,
  'not-allowed': 403,
  'host-only': 403,
  'other-origin': 403,
  locked: 403,
  removed: 403,
  waiting: 403,
  'no-invite': 404,
  'no-route': 404,
  'no-table': 404,
  'not-found': 404,
  'stale-prompt': 409,
  'too-large': 413,
  'too-fast': 429,
  internal: 500,
  'damaged-table': 500,
  busy: 503,
  'not-saved': 503,
};

const headers = secureHeaders({
  // A home network is plain HTTP, where these two only cause warnings.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'blob:', 'data:'],
    styleSrc: ["'self'", "'unsafe-inline'"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'self'"],
  },
});

export function createApp(site: Site, clientFolder: string): Hono<Env> {
  return new Hono<Env>()
    .use(async (call, next) => {
      const start = performance.now();
      await next();
      if (!logger.isLevelEnabled('info')) return;
      // The pattern and not the path, which may hold an invitation code.
      const request = { method: call.req.method, route: routePath(call), status: call.res.status };
      logger.info({ ...request, ms: Math.round(performance.now() - start) }, 'Request');
    })
    .use(headers)
    .use(async (call, next) => {
      await next();
      const { path } = call.req;
      const hashed = path.startsWith('/assets/') && call.res.ok;
      const policy = path.startsWith('/api/')
        ? 'no-store'
        : hashed
          ? 'public, max-age=31536000, immutable'
          : 'no-cache';
      call.res.headers.set('cache-control', policy);
    })
    .use((call, next) => {
      requireOwnOrigin(site, call);
      return next();
    })
    .route('/api', site.cluster ? ownerRoutes(site, site.cluster) : new Hono<Env>())
    .route('/api', lobbyRoutes(site))
    .route('/api/host', hostRoutes(site))
    .route('/api/tables', tableRoutes(site))
    .get('*', serveStatic({ root: clientFolder, precompressed: true }))
    .notFound(() => refuse('no-route', 'There is nothing at that address.'))
    .onError((error, call) => {
      const problem = problemOf(error);
      // Drain what is left of the body, or a browser reports a broken upload in place of the refusal.
      call.env.incoming.resume();
      return call.json({ error: problem }, statuses[problem.code] ?? 422);
    });
}
