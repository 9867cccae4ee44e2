// Loaded into each measured server, to answer the benchmark's questions about it.
process.on('message', (question) => {
  if (question === 'memory') {
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    process.send({ answer: { held: heapUsed + external, rss } });
  } else {
    const { user, system } = process.cpuUsage();
    process.send({ answer: (user + system) / 1000 });
  }
});
process.on('disconnect', () => process.exit());
