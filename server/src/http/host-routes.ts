import { Hono } from 'hono';
import { z } from 'zod';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { partyOf } from '@cantina/shared/table/party.ts';
import { issueMcKey } from '../table/creation.ts';
import { body, requireHost, type Env, type Site } from './site.ts';

const tunnelWish = z.object({ open: z.boolean(), fetch: z.boolean().default(false) });
const addressPick = z.object({ address: z.string().trim() });

/** Routes under `/host`. Each takes the host key. */
export function hostRoutes(site: Site): Hono<Env> {
  const { tables } = site;
  return new Hono<Env>()
    .use(async (call, next) => {
      await requireHost(site, call);
      await next();
    })
    .get('/', (call) => call.json(site.hosting.status))
    .post('/tunnel', async (call) => {
      const { open, fetch } = await body(call, tunnelWish);
      if (open) await site.hosting.openTunnel(fetch);
      else site.hosting.tunnel.close();
      return call.json(site.hosting.status);
    })
    .post('/address', async (call) => {
      site.hosting.pick((await body(call, addressPick)).address);
      return call.json(site.hosting.status);
    })
    .post('/backups', async (call) => {
      await (site.hosting.backups ?? refuse('not-allowed', 'PostgreSQL is backed up with pg_dump.')).make();
      return call.json(site.hosting.status);
    })
    .get('/tables', async (call) => call.json(await tables.store.tables()))
    .get('/tables/:table/party', async (call) =>
      call.json(await tables.use(call.req.param('table'), ({ rules, state }) => partyOf(rules, state))),
    )
    .post('/tables/:table/keys', async (call) => {
      const key = await tables.use(call.req.param('table'), ({ id, state }) =>
        issueMcKey(tables.store, id, state),
      );
      return call.json({ key }, 201);
    });
}
