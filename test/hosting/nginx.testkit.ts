import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../server/cantina.testkit.ts';
import { program } from './programs.testkit.ts';
import { Service } from './services.testkit.ts';

/** The shipped configuration, with only its addresses and its certificate changed. */
export function startNginx(port: number, upstreams: readonly number[]): Promise<Service> {
  const folder = temporaryFolder();
  const certificate = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.lan';
  const files = '-keyout privkey.pem -out fullchain.pem';
  execFileSync(program('openssl')!, `${certificate} ${files}`.split(' '), { cwd: folder, stdio: 'ignore' });
  const site = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace('server 127.0.0.1:2567;', upstreams.map((each) => `server 127.0.0.1:${each};`).join(' '))
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/cantina', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const http = `http { access_log off; ${temporary.join(' ')}\n${site}}`;
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid pid; error_log stderr notice; events {} ${http}`,
  );
  return new Service(
    'nginx',
    ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    /start worker process/,
    'SIGTERM',
  ).start();
}
