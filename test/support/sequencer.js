// In a fresh clone jest starts with the largest files, but the slow ones are those that drive a browser or office.js.
const Sequencer = require("@jest/test-sequencer").default;

const ORDER = ["browser", "office", "unit"];
const rankOf = ({ context }) => ORDER.indexOf(context.config.displayName.name);

module.exports = class SlowFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((one, other) => rankOf(one) - rankOf(other));
  }
};
