/** Imports run one way: a folder may use only those after it. */
const LAYERS = 'pages device club live challenges jewels study table ui lib'.split(' ');

const layerRules = LAYERS.slice(1).map((layer, at) => ({
  name: `${layer}-looks-down`,
  severity: 'error',
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${LAYERS.slice(0, at + 1).join('|')})/` },
}));

module.exports = {
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    ...layerRules,
    {
      name: 'jewels-know-no-game',
      severity: 'error',
      from: { path: '^src/jewels/' },
      to: { path: '^src/games/' },
    },
    {
      name: 'games-stay-apart',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/[^/]+/', pathNot: '^src/games/$1/' },
    },
  ],
  // Without the project's TypeScript settings, an import that only the markup uses would go unseen.
  options: {
    includeOnly: '^src/',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
