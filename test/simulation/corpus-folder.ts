import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    corpus: string;
  }
}

/** Where one run keeps its simulated games. */
export default function setup(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'cantina-corpus-'));
  const renew = () => project.provide('corpus', mkdtempSync(join(folder, 'run-')));
  renew();
  project.onTestsRerun(renew);
  return () => rmSync(folder, { recursive: true });
}
