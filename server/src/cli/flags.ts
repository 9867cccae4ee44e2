import envPaths from 'env-paths';
import { InvalidArgumentError, Option } from 'commander';
import { limits } from '@cantina/shared/engine/limits.ts';

/** Every flag has a twin in the environment: `--public-url` is `CANTINA_PUBLIC_URL`. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  const twin = `CANTINA_${option.name().toUpperCase().replace(/-/g, '_')}`;
  const value = process.env[twin]?.trim() ?? '';
  // Commander would read a twin that is empty, or "false" for a switch, as set.
  if (value === '') return option;
  if (option.required || /^(1|true|yes|on)$/i.test(value)) return option.env(twin);
  if (/^(0|false|no|off)$/i.test(value)) return option;
  throw new InvalidArgumentError(`${twin} is a switch, so set it to true or false`);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const digits = text.trim().replace(/(?<=\d)[,_](?=\d{3})/g, '');
    const value = /^\d+$/.test(digits) ? Number(digits) : NaN;
    if (!(value >= least && value <= most))
      throw new InvalidArgumentError(`use a whole number from ${least} to ${most}`);
    return value;
  };
}

/** Takes "500", "500 MB" or "2GB". */
function megabytes(text: string): number {
  const [, digits = '', unit = 'm'] = /^(.*?)\s*(?:([mg])i?b?)?$/i.exec(text.trim()) ?? [];
  return wholeNumber(1, 1_000_000)(digits) * (unit.toLowerCase() === 'g' ? 1000 : 1);
}

export function webAddress(text: string): string {
  const typed = /^[a-z]+:\/\//i.test(text.trim()) ? text.trim() : `https://${text.trim()}`;
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('use an address such as https://games.example.com');
  return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
}

export function peerAddress(text: string): string {
  const typed = text.trim().replace(/^(?![a-z]+:\/\/)/i, 'http://');
  if (!/^http:/i.test(typed) || !URL.canParse(typed))
    throw new InvalidArgumentError('use an address such as http://10.0.0.5:2567');
  return new URL(typed).origin;
}

export const dataFlag = (): Option =>
  flag('--data <dir>', 'the folder that holds the tables').default(envPaths('cantina', { suffix: '' }).data);
export const diskLimitFlag = (): Option =>
  flag(
    '--disk-limit <megabytes>',
    `the most that the tables may take (default: ${limits.diskMegabytes})`,
  ).argParser(megabytes);
export const backupsFlag = (): Option =>
  flag('--backups <dir>', 'where the automatic backups go, if not into the data folder');
/** Commander repeats a bad value in its message, and these may hold a password, so they are checked later. */
export const databaseUrlFlag = (): Option =>
  flag('--database-url <url>', 'keep the tables in PostgreSQL, in place of a folder').argParser((text) =>
    text.trim(),
  );
export const jsonFlag = (): Option => flag('--json', 'print JSON');
export const outFlag = (): Option => flag('--out <file>', 'write to this file');
export const recoverFlag = (): Option => flag('--recover', 'accept the whole entries of a cut-off file');
export const portFlag = (): Option =>
  flag('--port <number>', 'the port that Cantina is served on')
    .default(2567)
    .argParser(wholeNumber(0, 65535));
export const publicUrlFlag = (): Option =>
  flag('--public-url <url>', 'the address of a tunnel or proxy, for links').argParser(webAddress);

export function oneOf(...choices: string[]): (text: string) => string {
  return (text) => {
    const choice = text.trim().toLowerCase();
    if (!choices.includes(choice)) throw new InvalidArgumentError(`use ${choices.join(' or ')}`);
    return choice;
  };
}
