// Run by scripts/imports.js, which says why the client's source is read from client/.scratch.

/** Source files under `from`, other than those under `except`, may not import what matches `to`. */
function forbid(name, comment, { from, except = [], to }) {
  return { name, comment, severity: 'error', from: { path: from, pathNot: except }, to };
}

const shared = (...folders) => `^shared/src/(${folders.join('|')})/`;

/** Each folder of shared/src, and the folders above it. */
const layers = {
  engine: ['(?!engine/)[^/]+'],
  table: ['story', 'play', 'map', 'rulesets', 'protocol', 'simulation'],
  map: ['table', 'packs', 'rulesets', 'protocol', 'simulation'],
  story: ['rulesets'],
  play: ['rulesets'],
  packs: ['rulesets', 'simulation'],
  protocol: ['rulesets'],
};

/** A folder under rulesets/ is a game, unless it is one of the families that games are built on. */
const families = '(?:pbta|combat)';
const games = `^(?:shared|client/.scratch)/src/rulesets/(?!${families}/)([^/]+)/`;

export default {
  forbidden: [
    {
      name: 'no-circles',
      comment: 'Not even of types. A component that nests itself is no circle.',
      severity: 'error',
      from: { path: '^(.+)$' },
      to: { circular: true, pathNot: '^$1$' },
    },
    {
      name: 'imports-resolve',
      comment: 'An import that cannot be followed would escape every other rule.',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^icons:' },
    },
    ...Object.entries(layers).map(([folder, above]) =>
      forbid(`${folder}-layer`, 'Imports run rulesets → story, play, map → table → engine.', {
        from: shared(folder),
        to: { path: shared(...above) },
      }),
    ),
    forbid('shared-stands-alone', 'Imports run client → shared ← server.', {
      from: '^shared/src/',
      to: { path: '^(client|server)/' },
    }),
    forbid('client-and-server-apart', 'Imports run client → shared ← server.', {
      from: '^(client|server)/',
      to: { path: '^(client|server)/', pathNot: '^$1/' },
    }),
    forbid('games-apart', 'What two games both need belongs outside both.', {
      from: games,
      to: { path: games, pathNot: '/src/rulesets/$1/' },
    }),
    forbid('families-name-no-game', 'Games are built on a family, and never the other way.', {
      from: `/src/rulesets/${families}/`,
      to: { path: games },
    }),
    forbid('combat-without-pbta', 'What both families need belongs in play/.', {
      from: '/src/rulesets/(combat|saga|savage)/',
      to: { path: '/src/rulesets/pbta/' },
    }),
    forbid('only-registries-name-games', 'Ask the registry.', {
      from: '^(shared|server|client/.scratch)/src/',
      except: ['/src/rulesets/'],
      to: { path: '/src/rulesets/(?!registry)' },
    }),
    forbid('no-node-in-browsers', 'This code also runs in a browser.', {
      from: '^(shared|client/.scratch)/src/',
      to: { dependencyTypes: ['core'] },
    }),
    forbid('colyseus-stays-put', 'Colyseus stays in server/src/room and client/src/connection.', {
      from: '^(shared|server|client/.scratch)/src/',
      except: ['^server/src/room/', '^client/.scratch/src/connection/'],
      to: { path: 'node_modules/.*colyseus' },
    }),
  ],
  options: {
    doNotFollow: 'node_modules',
    exclude: '\\.test(kit)?\\.ts$',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'default'],
      extensions: ['.mts', '.ts', '.js'],
    },
  },
};
