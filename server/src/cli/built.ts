// This file is built into dist/server, and run from server/src/cli in development.
const path = import.meta.url.endsWith('.ts') ? '../../../dist/client/' : '../client/';

/** The folder that holds the browser's build. */
export const built = new URL(path, import.meta.url);
