// Browser tests are the slowest, so they start first. Those on office.js mostly wait and the rest only compute, so the
// two take turns, each from its slowest, and no core stands idle.
const Sequencer = require("@jest/test-sequencer").default;

module.exports = class SlowFirst extends Sequencer {
  sort(tests) {
    const sorted = super.sort(tests);
    const of = (project) => sorted.filter(({ context }) => context.config.displayName.name === project);
    // The waiting ends a little sooner, so that the run does not end on it.
    const spread = (project, end) =>
      of(project).map((test, at, all) => ({ test, place: (end * at) / all.length }));
    const mixed = [...spread("office", 0.8), ...spread("unit", 1)].sort((a, b) => a.place - b.place);
    return [...of("browser"), ...mixed.map(({ test }) => test)];
  }
};
