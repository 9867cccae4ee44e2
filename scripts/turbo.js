// Runs Turborepo with its telemetry off. npm scripts have no way to set a variable on every system.
process.env.TURBO_TELEMETRY_DISABLED = '1';
process.env.TURBO_NO_UPDATE_NOTIFIER = '1';

await import('turbo/bin/turbo');
