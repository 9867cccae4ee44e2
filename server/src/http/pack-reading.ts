import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { readJob, type Job, type Read } from './pack-job.ts';

/** A smaller one is read sooner than a thread starts. */
const largeBytes = 8 * 1024;
const idleMs = 20_000;
const program = new URL(`./pack-reader.${import.meta.url.slice(-2)}`, import.meta.url);

let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

function stop(): void {
  void worker?.terminate();
  worker = undefined;
}

async function readBeside(job: Job): Promise<Read> {
  clearTimeout(idle);
  worker ??= new Worker(program);
  worker.postMessage(job);
  try {
    return (await once(worker, 'message'))[0];
  } catch (error) {
    stop();
    throw error;
  } finally {
    worker?.unref();
    idle = setTimeout(stop, idleMs).unref();
  }
}

/** YAML is slow to read, so a large pack is read on another thread, and holds up no table. */
export async function readPackAside(job: Job): Promise<Read> {
  if (job.text.length < largeBytes) return readJob(job);
  const reading = queue.then(() => readBeside(job));
  queue = reading.catch(() => undefined);
  return reading;
}
