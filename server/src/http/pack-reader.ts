// The thread that `pack-reading.ts` starts.
import { parentPort } from 'node:worker_threads';
import { readJob, type Job } from './pack-job.ts';

parentPort?.on('message', (job: Job) => parentPort?.postMessage(readJob(job)));
